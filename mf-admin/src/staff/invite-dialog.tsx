import { inviteStaff } from '@ontslagportaal/contracts';
import { save } from '@ontslagportaal/shared/core';
import { FormDialog } from '@ontslagportaal/shared/dialogs';
import { EmailField, NameFields, RadioField, useSchemaForm } from '@ontslagportaal/shared/forms';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { useTexts } from '../texts.ts';

/** Sales staff are lawyers who take no cases. */
const kinds = ['lawyer', 'sales', 'admin'] as const;
const schema = z.extend(z.omit(inviteStaff.body, { takes_cases: true }), { role: z.enum(kinds) });

interface Props {
  readonly onClose: () => void;
  readonly onDone: (message: string) => void;
}

export function InviteDialog({ onClose, onDone }: Props): ReactNode {
  const t = useTexts();
  const form = useSchemaForm({
    id: 'invite',
    schema,
    values: { name: '', infix: '', last_name: '', email: '', role: 'lawyer' },
    submit: ({ role, ...person }) =>
      save(inviteStaff, {
        body: { ...person, role: role === 'admin' ? role : 'lawyer', takes_cases: role === 'lawyer' },
      }),
    onSaved({ data }) {
      onClose();
      onDone(t('invite.done', { email: data.email }));
    },
  });
  return (
    <FormDialog form={form} size="lg" title={t('invite.action')} submitLabel={t('invite.send')} onClose={onClose}>
      <NameFields form={form} names={['name', 'infix', 'last_name']} />
      <EmailField form={form} name="email" label={t('invite.email')} autoComplete="off" required />
      <RadioField
        form={form}
        name="role"
        label={t('invite.role')}
        options={kinds.map((value) => ({ value, label: `${t(`role.${value}`)}: ${t(`duty.${value}`)}` }))}
      />
    </FormDialog>
  );
}
