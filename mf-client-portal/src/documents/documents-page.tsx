import { getMyDossier } from '@ontslagportaal/contracts';
import { callQuery, useQuery } from '@ontslagportaal/shared/core';
import { DocumentSections } from '@ontslagportaal/shared/documents';
import { Page, QueryView } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';

export default function DocumentsPage(): ReactNode {
  const t = useTexts();
  return (
    <Page title={t('documents.title')}>
      <QueryView query={useQuery(callQuery(getMyDossier, {}))}>
        {({ data: dossier }) => (
          <DocumentSections
            dossierId={dossier.id}
            documents={dossier.documents}
            generalTitle={t('documents.general')}
          />
        )}
      </QueryView>
    </Page>
  );
}
