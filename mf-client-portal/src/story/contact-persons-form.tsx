import { type Dossier, enteredContactPerson, limits, saveContactPersons } from '@ontslagportaal/contracts';
import { save } from '@ontslagportaal/shared/core';
import {
  EmailField,
  Form,
  FormActions,
  NameFields,
  SubmitButton,
  TextField,
  textValues,
  useFieldArray,
  useSchemaForm,
} from '@ontslagportaal/shared/forms';
import { Button, Flex, Grid, Heading, Stack, Text } from '@ontslagportaal/shared/ui';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';

export function ContactPersonsForm({ dossier }: { readonly dossier: Dossier }): ReactNode {
  const t = useTexts();
  const blank = textValues(enteredContactPerson, {});
  const stored = dossier.contact_persons.map((person) => textValues(enteredContactPerson, person));
  const form = useSchemaForm({
    id: 'contact-persons',
    schema: saveContactPersons.body,
    values: { contact_persons: stored.length > 0 ? stored : [blank] },
    submit: (body) => save(saveContactPersons, { params: { id: dossier.id }, body }),
    success: t('story.saved'),
  });
  const { fields: persons, append, remove } = useFieldArray({ control: form.fields.control, name: 'contact_persons' });

  async function removeAndSave(index: number) {
    remove(index);
    // Before anything is stored, the first person can still be blank.
    if (stored.length > 0 || form.fields.getValues('contact_persons.0.first_name')) await form.submit();
  }

  return (
    <Form form={form} autoComplete="off" gap="5">
      <Text color="fg.muted" mt="-2">
        {t('contacts.intro')}
      </Text>
      {persons.map(({ id }, index) => {
        const person = `contact_persons.${index}` as const;
        const title = t('contacts.person', { number: index + 1 });
        return (
          <Stack key={id} role="group" aria-label={title} gap="4" pt="4" borderTopWidth="1px">
            <Flex align="center" justify="space-between">
              <Heading as="h3" size="sm">
                {title}
              </Heading>
              {index > 0 && (
                <Button
                  variant="ghost"
                  size="sm"
                  color="danger.fg"
                  icon={<Trash2 />}
                  disabled={form.saving}
                  onClick={() => removeAndSave(index)}
                >
                  {t('contacts.remove')}
                </Button>
              )}
            </Flex>
            <NameFields form={form} names={[`${person}.first_name`, `${person}.infix`, `${person}.last_name`]} />
            <TextField form={form} name={`${person}.job_title`} label={t('contacts.jobTitle')} />
            <Grid gap="4" templateColumns={{ md: '1fr 1fr' }}>
              <EmailField form={form} name={`${person}.email`} label={t('field.email')} autoComplete="off" />
              <TextField form={form} name={`${person}.phone_number`} label={t('field.phone')} type="tel" />
            </Grid>
          </Stack>
        );
      })}
      <FormActions form={form}>
        <SubmitButton form={form} />
        {persons.length < limits.contactPersons && (
          <Button variant="outline" icon={<Plus />} onClick={() => append(blank)}>
            {t('contacts.add')}
          </Button>
        )}
      </FormActions>
    </Form>
  );
}
