import { deleteStoredDocument, type StoredDocument, storeDocument } from '../files/store-document.ts';
import type { UploadKind } from '../http/upload-form.ts';

export const documentUpload: UploadKind<StoredDocument> = { store: storeDocument, discard: deleteStoredDocument };
