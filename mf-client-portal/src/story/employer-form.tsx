import { type Dossier, employerData, updateEmployer } from '@ontslagportaal/contracts';
import { save } from '@ontslagportaal/shared/core';
import { EmailField, Form, FormActions, TextField, textValues, useSchemaForm } from '@ontslagportaal/shared/forms';
import { Grid } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';

export function EmployerForm({ dossier }: { readonly dossier: Dossier }): ReactNode {
  const t = useTexts();
  const form = useSchemaForm({
    id: 'employer-data',
    schema: employerData,
    values: textValues(employerData, dossier),
    submit: (body) => save(updateEmployer, { params: { id: dossier.id }, body }),
    success: t('story.saved'),
  });

  return (
    // The browser would fill in the client's own address.
    <Form form={form} autoComplete="off">
      <TextField form={form} name="company_name" label={t('employer.name')} />
      <Grid gap="4" templateColumns="3fr 2fr">
        <TextField form={form} name="company_street" label={t('field.street')} />
        <TextField form={form} name="company_house_number" label={t('field.houseNumber')} required />
      </Grid>
      <Grid gap="4" templateColumns="2fr 3fr">
        <TextField
          form={form}
          name="company_postcode"
          label={t('field.postcode')}
          placeholder="1234AA"
          autoCapitalize="characters"
          required
        />
        <TextField form={form} name="company_city" label={t('field.city')} required />
      </Grid>
      <Grid gap="4" templateColumns={{ md: '1fr 1fr' }}>
        <EmailField form={form} name="contact_email" label={t('employer.email')} autoComplete="off" required />
        <TextField form={form} name="contact_phone_number" label={t('employer.phone')} type="tel" required />
      </Grid>
      <FormActions form={form} />
    </Form>
  );
}
