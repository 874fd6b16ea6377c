import type { DossierDocument } from '@ontslagportaal/contracts';
import type { UserContext } from '../context.ts';
import { transact } from '../database/transact.ts';
import type { StoredDocument } from '../files/store-document.ts';
import { setFile } from './change-document.ts';
import { presentDocument } from './present-documents.ts';
import { lockDocument } from './reach.ts';

export function replaceFile(context: UserContext, id: string, file: StoredDocument): Promise<DossierDocument> {
  return transact(context, async (tx) => {
    await setFile(tx, await lockDocument(tx, id), file, tx.user.id);
    return presentDocument(tx, id);
  });
}
