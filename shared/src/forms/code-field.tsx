import { Grid } from '@chakra-ui/react';
import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useRef } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useShellText } from '../core/texts/i18n.ts';
import { Input } from '../ui/controls.tsx';
import { boxesOf, enterDigits } from './enter-digits.ts';
import { FieldFrame, type FieldProps, useField } from './field.tsx';

/** The six boxes of a one-time code. */
export function CodeField<Values extends FieldValues>(props: FieldProps<Values>): ReactNode {
  const t = useShellText();
  const bound = useField(props);
  const code: string = bound.field.value ?? '';
  const boxes = boxesOf(code);
  const row = useRef<HTMLDivElement>(null);
  const focus = (box: number) => row.current?.querySelectorAll('input')[box]?.focus();

  function enter(box: number, text: string) {
    const entered = enterDigits(code, box, text);
    bound.field.onChange(entered.code);
    focus(entered.next);
  }

  function handleInput(box: number, { currentTarget: { value }, nativeEvent }: SyntheticEvent<HTMLInputElement>) {
    // Typing beside a digit replaces it; autofill puts the whole code in one box and carries no `data`.
    enter(box, (nativeEvent as InputEvent).data || value);
  }

  function handleKey(box: number, event: KeyboardEvent) {
    const stepsBack = event.key === 'Backspace' && boxes[box] === ' ' && box > 0;
    if (stepsBack) enter(box - 1, '');
    else if (event.key === 'ArrowLeft') focus(box - 1);
    else if (event.key === 'ArrowRight') focus(box + 1);
    else return;
    event.preventDefault();
  }

  return (
    <FieldFrame of={props} bound={bound} group>
      <Grid ref={row} templateColumns={`repeat(${boxes.length}, 1fr)`} gap={{ base: '1.5', sm: '2' }}>
        {boxes.map((digit, box) => (
          <Input
            key={box}
            ref={box === 0 ? bound.field.ref : undefined}
            {...bound.aria}
            id={undefined}
            aria-label={t('form.digit', { number: box + 1, total: boxes.length })}
            inputMode="numeric"
            autoComplete={box === 0 ? 'one-time-code' : 'off'}
            autoFocus={box === 0}
            data-autofocus={box === 0 ? '' : undefined}
            value={digit.trim()}
            // Not onChange, which React drops when a digit is typed over the same digit.
            onInput={(event) => handleInput(box, event)}
            onChange={() => undefined}
            onKeyDown={(event) => handleKey(box, event)}
            onFocus={({ target }) => target.select()}
            onPaste={(event) => {
              event.preventDefault();
              enter(box, event.clipboardData.getData('text'));
            }}
            h="14"
            px="0"
            fontSize="2xl"
            fontWeight="semibold"
            textAlign="center"
          />
        ))}
      </Grid>
    </FieldFrame>
  );
}
