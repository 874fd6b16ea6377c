import type { Lawyer } from '@ontslagportaal/contracts';
import { Dialog } from '@ontslagportaal/shared/dialogs';
import { Box, Flex, Heading, Stack, Text } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { LawyerContact } from './lawyer-contact.tsx';

interface Props {
  readonly lawyer: Lawyer | undefined;
  readonly onClose: () => void;
}

/** The lawyer's contact details, hours and story. */
export function LawyerDialog({ lawyer, onClose }: Props): ReactNode {
  const t = useTexts();
  const hours = lawyer?.availability.filter(({ start_time, end_time }) => start_time && end_time) ?? [];
  return (
    <Dialog title={t('lawyer.title')} onClose={onClose}>
      <LawyerContact lawyer={lawyer} />
      {hours.length > 0 && (
        <Box>
          <Heading as="h3" size="sm" mb="1">
            {t('lawyer.hours')}
          </Heading>
          <Box as="dl" fontSize="sm" maxW="64">
            {hours.map(({ day, start_time, end_time }) => (
              <Flex key={day} justify="space-between">
                <dt>{t(`day.${day}`)}</dt>
                <Text as="dd" fontVariantNumeric="tabular-nums">{`${start_time} – ${end_time}`}</Text>
              </Flex>
            ))}
          </Box>
        </Box>
      )}
      {lawyer?.answers.map(({ question_id, question, answer }) => (
        <Stack key={question_id} gap="1">
          <Heading as="h3" size="sm">
            {question}
          </Heading>
          <Text fontSize="sm" whiteSpace="pre-line">
            {answer}
          </Text>
        </Stack>
      ))}
    </Dialog>
  );
}
