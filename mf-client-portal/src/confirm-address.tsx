import { redeemCode, requestCode } from '@ontslagportaal/contracts';
import { send, signIn, useAction } from '@ontslagportaal/shared/core';
import { CodeField, Form, FormActions, ResendButton, SubmitButton, useSchemaForm } from '@ontslagportaal/shared/forms';
import { Box, Button, ErrorAlert, Stack, Text } from '@ontslagportaal/shared/ui';
import { type ReactNode, useState } from 'react';
import { useTexts } from './texts.ts';

/** Someone who came in straight from Typeform has not shown yet that the address is theirs. A code does that. */
export function ConfirmAddress({ email }: { readonly email: string }): ReactNode {
  const t = useTexts();
  const [sent, setSent] = useState(false);
  const sendCode = () => send(requestCode, { body: { email } });
  const ask = useAction(() => sendCode().then(() => setSent(true)));
  const form = useSchemaForm({
    id: 'confirm-address',
    schema: redeemCode.body,
    values: { email, code: '' },
    submit: async (body) => signIn((await send(redeemCode, { body })).token),
  });

  return (
    <Stack gap="4" p="4" borderRadius="md" bg="accent.subtle">
      <Text fontSize="sm">{t(sent ? 'confirm.sent' : 'confirm.why', { email })}</Text>
      {sent ? (
        <Form form={form} disposable>
          <Box maxW="22rem">
            <CodeField form={form} name="code" label={t('confirm.code')} />
          </Box>
          <FormActions form={form}>
            <SubmitButton form={form}>{t('confirm.submit')}</SubmitButton>
          </FormActions>
          <ResendButton form={form} resend={sendCode} />
        </Form>
      ) : (
        <Button alignSelf="start" onClick={() => ask.run()}>
          {t('confirm.send')}
        </Button>
      )}
      <ErrorAlert error={ask.error} />
    </Stack>
  );
}
