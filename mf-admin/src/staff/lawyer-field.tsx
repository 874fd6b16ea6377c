import { listStaff } from '@ontslagportaal/contracts';
import { callQuery, useQuery } from '@ontslagportaal/shared/core';
import { type SchemaForm, SelectField } from '@ontslagportaal/shared/forms';
import { QueryView } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';

interface Props {
  readonly form: SchemaForm<{ lawyer_id?: string | null }>;
  /** Whoever has the cases now. */
  readonly exceptId: string | undefined;
  readonly placeholder: string;
}

/** The lawyers who can be given a case, each with their workload. */
export function LawyerField({ form, exceptId, placeholder }: Props): ReactNode {
  const t = useTexts();
  return (
    <QueryView query={useQuery(callQuery(listStaff, {}))} minH="5rem">
      {({ data }) => (
        <SelectField
          form={form}
          name="lawyer_id"
          label={t('reassign.to')}
          placeholder={placeholder}
          options={data
            .filter(({ id, takes_cases, deactivated_at }) => takes_cases && !deactivated_at && id !== exceptId)
            .map(({ id, full_name, running_cases }) => ({
              value: id,
              label: `${full_name} (${t('staff.running', { count: running_cases })})`,
            }))}
        />
      )}
    </QueryView>
  );
}
