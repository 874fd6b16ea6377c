import { getMyDossier } from '@ontslagportaal/contracts';
import { callQuery, useQuery } from '@ontslagportaal/shared/core';
import { Page, QueryView, Section, StatusBadge } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';

export default function DashboardPage(): ReactNode {
  const t = useTexts();
  return (
    <Page title={t('dashboard.title')}>
      <QueryView query={useQuery(callQuery(getMyDossier, {}))}>
        {({ data: dossier }) => (
          <Section
            title={dossier.lawyers[0]?.full_name ?? t('lawyer.fallbackName')}
            actions={<StatusBadge status={dossier.status.slug} />}
          />
        )}
      </QueryView>
    </Page>
  );
}
