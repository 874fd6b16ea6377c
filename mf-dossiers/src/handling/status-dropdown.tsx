import { changeStatus, type Dossier, dropdownStatuses } from '@ontslagportaal/contracts';
import { save } from '@ontslagportaal/shared/core';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { SavingSelect } from './saving-select.tsx';

export function StatusDropdown({ dossier }: { readonly dossier: Dossier }): ReactNode {
  const t = useTexts();
  const current = dossier.status.slug;
  const offered = dropdownStatuses(dossier.offer?.slug);
  const movable = offered.includes(current) && !dossier.closed_at;
  return (
    <SavingSelect
      label={t('column.status')}
      value={current}
      options={(movable ? offered : [current]).map((value) => ({ value, label: t(`status.${value}`) }))}
      disabled={!movable}
      onChoose={(status) => save(changeStatus, { params: { id: dossier.id }, body: { status } })}
    />
  );
}
