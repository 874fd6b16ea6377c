import { personalData, type User, updateUser } from '@ontslagportaal/contracts';
import { save } from '@ontslagportaal/shared/core';
import {
  EmailField,
  Form,
  FormActions,
  NameFields,
  TextField,
  textValues,
  useSchemaForm,
} from '@ontslagportaal/shared/forms';
import { Grid } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';

export function PersonalForm({ user }: { readonly user: User }): ReactNode {
  const t = useTexts();
  const email = user.pending_email ?? user.email;
  const form = useSchemaForm({
    id: 'personal-data',
    schema: personalData,
    values: textValues(personalData, { ...user, email }),
    // An address that is pending already would be sent another code.
    submit: (body) => save(updateUser, { body: { ...body, email: body.email === email ? undefined : body.email } }),
    success: t('story.saved'),
  });

  return (
    <Form form={form}>
      <NameFields form={form} />
      <Grid gap="4" templateColumns={{ base: '1fr 1fr', md: '2fr 1fr 1fr' }}>
        <TextField
          form={form}
          name="street"
          label={t('field.street')}
          autoComplete="address-line1"
          gridColumn={{ base: 'span 2', md: 'auto' }}
          required
        />
        <TextField form={form} name="house_number" label={t('field.houseNumber')} autoComplete="off" required />
        <TextField form={form} name="house_number_addition" label={t('field.addition')} autoComplete="off" />
      </Grid>
      <Grid gap="4" templateColumns="2fr 3fr">
        <TextField
          form={form}
          name="postcode"
          label={t('field.postcode')}
          placeholder="1234AA"
          autoComplete="postal-code"
          autoCapitalize="characters"
          required
        />
        <TextField form={form} name="city" label={t('field.city')} autoComplete="address-level2" required />
      </Grid>
      <Grid gap="4" templateColumns={{ md: '2fr 3fr' }}>
        <TextField
          form={form}
          name="phone_number"
          label={t('field.phone')}
          type="tel"
          placeholder="+316"
          autoComplete="tel"
          required
        />
        <EmailField
          form={form}
          name="email"
          label={t('field.email')}
          hint={t('personalData.emailHint')}
          readOnly={!user.email_confirmed}
          required
        />
      </Grid>
      <FormActions form={form} />
    </Form>
  );
}
