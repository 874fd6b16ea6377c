import { bookAppointment, dateAt, type Language, timeZone, weekdayOf } from '@ontslagportaal/contracts';
import { formatDate, formatTime, save, useAction, useLanguage } from '@ontslagportaal/shared/core';
import { Box, Button, chakra, ErrorAlert, Grid, Section, Stack, Text } from '@ontslagportaal/shared/ui';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTexts } from '../texts.ts';

export function weekday(instant: string, language: Language, length: 'short' | 'long'): string {
  return new Date(instant).toLocaleDateString(language, { timeZone, weekday: length });
}

const weekdayNumber = (instant: string) => weekdayOf(dateAt(new Date(instant)));

interface Props {
  readonly dossierId: string;
  readonly slots: readonly string[];
  readonly moving: boolean;
  readonly onBooked: () => void;
}

export function SlotPicker({ dossierId, slots, moving, onBooked }: Props): ReactNode {
  const t = useTexts();
  const language = useLanguage();
  const [picked, setPicked] = useState<{ day?: string; slot?: string }>({});
  const book = useAction((start: string) =>
    save(bookAppointment, { params: { id: dossierId }, body: { start } }).then(onBooked),
  );

  // Someone else may take what was picked, so the choice is looked up in the list each time.
  const days = new Map(slots.map((slot) => [formatDate(slot), slot]));
  const day = picked.day && days.has(picked.day) ? picked.day : [...days.keys()][0];
  // As in a calendar: a row for each week, and a column for each weekday on which there is a slot.
  const columns = [...new Set([...days.values()].map(weekdayNumber))].sort();
  const times = slots.filter((slot) => formatDate(slot) === day);
  const slot = times.find((time) => time === picked.slot);

  return (
    <Section title={t(moving ? 'booking.moveTitle' : 'booking.title')}>
      <Stack gap="5">
        <Text mt="-2" color="fg.muted">
          {t('booking.intro')}
        </Text>
        <Grid templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }} columnGap="8" rowGap="5">
          <Choices label={t('booking.day')} columns={columns.length}>
            {[...days].map(([date, instant]) => (
              <Choice
                key={date}
                chosen={date === day}
                gridColumnStart={columns.indexOf(weekdayNumber(instant)) + 1}
                flexDirection="column"
                gap="0"
                onClick={() => setPicked({ day: date })}
              >
                <Text as="span" fontSize="xs" fontWeight="normal">
                  {weekday(instant, language, 'short')}
                </Text>{' '}
                {date.slice(0, 5)}
              </Choice>
            ))}
          </Choices>
          <Choices label={t('booking.time')} columns={4}>
            {times.map((time) => (
              <Choice key={time} chosen={time === slot} onClick={() => setPicked({ day, slot: time })}>
                {formatTime(time)}
              </Choice>
            ))}
          </Choices>
        </Grid>
        <ErrorAlert error={book.error} />
        <Button variant="accent" alignSelf={{ sm: 'start' }} disabled={!slot} onClick={() => slot && book.run(slot)}>
          {slot ? t('booking.confirm', { date: day, time: formatTime(slot) }) : t('booking.pick')}
        </Button>
      </Stack>
    </Section>
  );
}

function Choices({
  label,
  columns,
  children,
}: {
  readonly label: string;
  readonly columns: number;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <Box as="fieldset" minW="0">
      <chakra.legend mb="2" fontSize="sm" fontWeight="semibold">
        {label}
      </chakra.legend>
      <Grid templateColumns={`repeat(${columns}, minmax(0, 5rem))`} gap={columns > 5 ? '0.5' : '2'} whiteSpace="nowrap">
        {children}
      </Grid>
    </Box>
  );
}

function Choice({ chosen, ...props }: ComponentProps<typeof Button> & { readonly chosen: boolean }): ReactNode {
  return (
    <Button size="sm" minH="11" px="0" variant={chosen ? 'primary' : 'outline'} aria-pressed={chosen} {...props} />
  );
}
