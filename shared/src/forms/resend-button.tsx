import { Stack } from '@chakra-ui/react';
import { limits } from '@ontslagportaal/contracts';
import { type ReactNode, useEffect, useState } from 'react';
import type { Path } from 'react-hook-form';
import { useAction } from '../core/api/use-action.ts';
import { useShellText } from '../core/texts/i18n.ts';
import { Alert, ErrorAlert } from '../ui/alert.tsx';
import { Button } from '../ui/button.tsx';
import { useFlash } from './use-flash.ts';
import type { SchemaForm } from './use-schema-form.ts';

/** Counts from the clock, because a phone stops timers while its user is in the mail app. */
function useSecondsLeft(since: number): number {
  const [now, setNow] = useState(Date.now);
  const left = Math.max(0, limits.codeResendSeconds - Math.floor(Math.max(0, now - since) / 1000));
  const counting = left > 0;
  useEffect(() => {
    const timer = counting ? setInterval(() => setNow(Date.now()), 250) : undefined;
    return () => clearInterval(timer);
  }, [counting]);
  return left;
}

interface Props<Values extends { code: string }> {
  /** The form that asks for the code. It is emptied for the new one, and gets the focus. */
  readonly form?: SchemaForm<Values>;
  /** When the code was sent, if that was before this button appeared. */
  readonly sentAt?: number;
  readonly resend: () => Promise<unknown>;
}

/** Sends a one-time code again, a minute after the last one at the earliest. */
export function ResendButton<Values extends { code: string }>({ form, sentAt, resend }: Props<Values>): ReactNode {
  const t = useShellText();
  const [lastSent, setLastSent] = useState(sentAt ?? Date.now);
  const [message, flash] = useFlash();
  const seconds = useSecondsLeft(lastSent);
  const action = useAction(async () => {
    await resend();
    form?.fields.reset(undefined, { keepFieldsRef: true });
    form?.fields.setFocus('code' as Path<Values>);
    setLastSent(Date.now());
    flash(t('form.resent'));
  });
  return (
    <Stack gap="2">
      <Button
        variant="outline"
        size="sm"
        alignSelf="start"
        fontVariantNumeric="tabular-nums"
        disabled={seconds > 0}
        onClick={() => action.run()}
      >
        {seconds > 0 ? t('form.resendIn', { seconds }) : t('form.resend')}
      </Button>
      {message && <Alert tone="success">{message}</Alert>}
      <ErrorAlert error={action.error} />
    </Stack>
  );
}
