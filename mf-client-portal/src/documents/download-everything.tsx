import { type Dossier, exportDossier } from '@ontslagportaal/contracts';
import { formatDate, send, useAction } from '@ontslagportaal/shared/core';
import { Button, ErrorAlert, Section, Stack, Text } from '@ontslagportaal/shared/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';

/** The client's own copy of the case, and when the portal's is erased. */
export function DownloadEverything({ dossier: { id, erase_at } }: { readonly dossier: Dossier }): ReactNode {
  const t = useTexts();
  const download = useAction(async () => {
    const { download_url } = await send(exportDossier, { params: { id } });
    Object.assign(document.createElement('a'), { href: download_url, download: '' }).click();
  });
  return (
    <Section title={t('export.title')}>
      <Stack gap="3" fontSize="sm">
        <Text>{t('export.text')}</Text>
        {erase_at && <Text fontWeight="semibold">{t('export.erased', { date: formatDate(erase_at) })}</Text>}
        <Button variant="outline" icon={<Download />} onClick={() => download.run()}>
          {t('export.action')}
        </Button>
        <ErrorAlert error={download.error} />
      </Stack>
    </Section>
  );
}
