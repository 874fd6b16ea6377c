import type { DossierDocument } from './document.ts';

type Counted = Pick<DossierDocument, 'mandatory' | 'visible' | 'waived' | 'status'>;

// A hidden document does not exist for the client, so it cannot be asked of them.
const asked = (documents: readonly Counted[]) => documents.filter(({ mandatory, visible }) => mandatory && visible);

export function documentsComplete(documents: readonly Counted[]): boolean {
  return asked(documents).every(({ status, waived }) => waived || status === 'Uploaded' || status === 'Approved');
}

/** The rounded percentage of mandatory documents that have a file or need none. */
export function documentProgress(documents: readonly Counted[]): number {
  const mandatory = asked(documents);
  const done = mandatory.filter(({ status, waived }) => waived || status !== 'Not Uploaded');
  return mandatory.length === 0 ? 100 : Math.round((100 * done.length) / mandatory.length);
}
