import { arrangeDocumentPages, createTemporaryUrl, type DossierDocument } from '@ontslagportaal/contracts';
import { save, send, useAction, useQuery } from '@ontslagportaal/shared/core';
import { Dialog, DialogActions } from '@ontslagportaal/shared/dialogs';
import { Alert, Button, ErrorAlert, Loading, Stack, Text } from '@ontslagportaal/shared/ui';
import { pdfThumbnails } from '@ontslagportaal/shared/viewer';
import { type ReactNode, useState } from 'react';
import { type ListedPage, PageList } from '../pages/page-list.tsx';
import { Thumbnail } from '../pages/thumbnail.tsx';
import { useTexts } from './texts.ts';

interface Props {
  /** As it was at the click. */
  readonly document: DossierDocument;
  readonly onClose: () => void;
}

async function thumbnailsOf({ id, file_version }: DossierDocument): Promise<string[]> {
  const { temporary_url, viewer } = await send(createTemporaryUrl, { params: { id }, body: { file_version } });
  return viewer === 'pdf' ? pdfThumbnails(temporary_url) : [temporary_url];
}

/** Orders, turns and leaves out the pages of a file that is in the case already, which gives a new version. */
export function ArrangeDialog({ document, onClose }: Props): ReactNode {
  const t = useTexts();
  const { id, title, file_version } = document;
  const { data: thumbnails, isError } = useQuery({
    queryKey: ['thumbnails', id, file_version],
    queryFn: () => thumbnailsOf(document),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  const [changed, setChanged] = useState<ListedPage[]>();
  const pages: ListedPage[] | undefined =
    changed ??
    thumbnails?.map((_, index) => ({ key: index + 1, name: t('arrange.page', { number: index + 1 }), turn: 0 }));
  const arrange = useAction(async () => {
    const body = { file_version, pages: (changed ?? []).map(({ key, turn }) => ({ page: key, rotate: turn })) };
    await save(arrangeDocumentPages, { params: { id }, body });
    onClose();
  });

  return (
    <Dialog size="lg" title={t('arrange.title', { title })} onClose={onClose}>
      {isError && <Alert tone="danger">{t('arrange.failed')}</Alert>}
      {!isError && !pages && <Loading />}
      {pages && (
        <Stack gap="4" data-unsaved={changed && ''}>
          <Text>{t('arrange.intro')}</Text>
          <PageList
            pages={pages}
            thumbnail={({ key }) => <Thumbnail url={thumbnails?.[key - 1]} />}
            onChange={setChanged}
          />
        </Stack>
      )}
      <ErrorAlert error={arrange.error} />
      <DialogActions>
        <Button variant="outline" disabled={arrange.pending} onClick={onClose}>
          {t('ui.cancel')}
        </Button>
        <Button disabled={!changed?.length} onClick={() => arrange.run()}>
          {t('upload.save')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
