import { useAction } from '@ontslagportaal/shared/core';
import { Box, Button, chakra, ErrorAlert, Flex, Select } from '@ontslagportaal/shared/ui';
import { type ReactNode, useId, useRef, useState } from 'react';
import { useTexts } from '../texts.ts';

interface Props<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly disabled?: boolean;
  readonly onChoose: (value: Value) => Promise<unknown>;
}

/**
 * A dropdown that saves what is chosen. On a closed dropdown each arrow key is a choice already, and passing a
 * status must not mail the client about it: a choice made that way waits for Enter or the button.
 */
export function SavingSelect<Value extends string>({
  label,
  value,
  options,
  disabled,
  onChoose,
}: Props<Value>): ReactNode {
  const t = useTexts();
  const id = useId();
  const select = useRef<HTMLSelectElement>(null);
  const [candidate, setCandidate] = useState<Value>();
  const keyIsDown = useRef(false);
  const choose = useAction((chosen: Value) => onChoose(chosen).finally(() => setCandidate(undefined)));
  const waiting = candidate !== undefined && candidate !== value;

  function confirm() {
    select.current?.focus();
    if (waiting && !choose.pending) void choose.run(candidate);
  }

  return (
    <Box>
      <chakra.label htmlFor={id} display="block" mb="1.5" fontSize="sm" fontWeight="semibold">
        {label}
      </chakra.label>
      <Flex gap="2" css={{ '& > span': { flex: 1, minW: 0 } }}>
        <Select
          ref={select}
          id={id}
          value={candidate ?? value}
          disabled={disabled}
          aria-busy={choose.pending}
          onKeyDown={(event) => {
            if (event.key === 'Enter' && waiting) {
              event.preventDefault();
              return confirm();
            }
            keyIsDown.current = true;
            setTimeout(() => {
              keyIsDown.current = false;
            });
          }}
          onChange={({ target }) => {
            if (choose.pending) return;
            setCandidate(target.value as Value);
            if (!keyIsDown.current && target.value !== value) void choose.run(target.value as Value);
          }}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </Select>
        {waiting && !choose.pending && <Button onClick={confirm}>{t('case.apply')}</Button>}
      </Flex>
      <ErrorAlert error={choose.error} mt="2" />
    </Box>
  );
}
