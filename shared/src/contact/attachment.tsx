import type { DossierDocument } from '@ontslagportaal/contracts';
import { useQuery } from '@tanstack/react-query';
import { Paperclip } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Dialog, DialogActions } from '../dialogs/dialog.tsx';
import { Button } from '../ui/button.tsx';
import { QueryView } from '../ui/query-view.tsx';

interface Props {
  readonly document: DossierDocument;
}

export function Attachment({ document }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="outline"
        size="sm"
        icon={<Paperclip />}
        alignSelf="start"
        textAlign="start"
        overflowWrap="anywhere"
        onClick={() => setOpen(true)}
      >
        {document.title}
      </Button>
      {open && (
        <Dialog size="full" title={document.title} onClose={() => setOpen(false)}>
          <Viewing document={document} />
        </Dialog>
      )}
    </>
  );
}

/** The viewer comes with its own subset. A query, unlike `lazy`, can be tried again when that fails to load. */
function Viewing({ document: { id, title } }: Props): ReactNode {
  const subset = useQuery({
    queryKey: ['site', 'documents-subset'],
    queryFn: () => import(/* webpackChunkName: "documents" */ '../documents/index.ts'),
    staleTime: Number.POSITIVE_INFINITY,
  });
  return (
    <QueryView query={subset}>
      {({ DocumentViewer, DownloadButton }) => (
        <>
          <DocumentViewer documentId={id} title={title} />
          <DialogActions>
            <DownloadButton documentId={id} />
          </DialogActions>
        </>
      )}
    </QueryView>
  );
}
