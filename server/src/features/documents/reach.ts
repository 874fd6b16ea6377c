import { and, desc, eq, exists, isNotNull, not, or, type SQL, sql } from 'drizzle-orm';
import type { ReadContext, UserContext } from '../../core/context.ts';
import { lockDossier, reachableDossiers } from '../../core/dossiers/reach.ts';
import { type DossierRow, dossiers } from '../../core/dossiers/tables.ts';
import type { Transaction } from '../../platform/database/transact.ts';
import { conflict, found, notFound } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { reachableRequests } from '../intake/conditions.ts';
import { vsoRequests } from '../intake/tables.ts';
import { reachableDocuments, reachableVersions } from './conditions.ts';
import { type DocumentRow, documents, documentVersions, type KeptVersion } from './tables.ts';

export interface VersionOfDocument {
  readonly document: DocumentRow;
  readonly version: KeptVersion;
}

export async function findDocument({ db }: Services, id: string, reach: SQL | undefined): Promise<DocumentRow> {
  const [row] = await db
    .select({ document: documents })
    .from(documents)
    .innerJoin(dossiers, eq(dossiers.id, documents.dossier_id))
    .where(and(eq(documents.id, id), reach));
  return found(row).document;
}

/** Those of the caller's own cases, and the one that came with a VSO request that they can take. Newest first. */
export async function readableVersions({ db, user }: ReadContext, condition?: SQL): Promise<VersionOfDocument[]> {
  const itsRequest = db
    .select()
    .from(vsoRequests)
    .where(
      and(
        eq(vsoRequests.document_id, documents.id),
        eq(vsoRequests.file_version, documentVersions.file_version),
        reachableRequests(user),
      ),
    );
  const rows = await db
    .select({ document: documents, version: documentVersions })
    .from(documentVersions)
    .innerJoin(documents, eq(documents.id, documentVersions.document_id))
    .innerJoin(dossiers, eq(dossiers.id, documents.dossier_id))
    .where(and(condition, isNotNull(documentVersions.file), or(reachableVersions(user), exists(itsRequest))))
    .orderBy(desc(documentVersions.file_version), documents.id);
  return rows as VersionOfDocument[];
}

/**
 * `id` is a document's or a version's. Without a number, a document stands for its current version, or for the version
 * of the request through which the caller reaches it.
 */
export async function findReadableVersion(
  context: ReadContext,
  id: string,
  number?: number,
): Promise<VersionOfDocument> {
  const current = sql`${documents.file} is not null and ${documents.file_version} = ${documentVersions.file_version}`;
  const throughRequest = not(sql`coalesce(${reachableDossiers(context.user)}, false)`);
  const meant = number === undefined ? or(current, throughRequest) : eq(documentVersions.file_version, number);
  const named = or(eq(documentVersions.id, id), and(eq(documentVersions.document_id, id), meant));
  const [row] = await readableVersions(context, named);
  if (row) return row;
  await findDocument(context, id, reachableDocuments(context.user));
  throw notFound(number === undefined ? 'error.noFile' : 'error.noVersion');
}

export async function findChangeableDocument(
  context: UserContext,
  id: string,
  reach: SQL | undefined = reachableDocuments(context.user),
): Promise<DocumentRow> {
  const document = await findDocument(context, id, reach);
  if (document.kind === 'quote') throw conflict('error.documentLocked');
  return document;
}

export async function lockDocument(
  tx: Transaction<UserContext>,
  id: string,
  reach?: SQL,
): Promise<{ dossier: DossierRow; document: DocumentRow }> {
  const dossier = await lockDossier(tx, (await findChangeableDocument(tx, id, reach)).dossier_id);
  // Read again: it may have changed while this waited for the lock.
  return { dossier, document: await findChangeableDocument(tx, id, reach) };
}

/** A version that has not been purged, whoever asks. */
export async function findKeptVersion(
  { db }: Services,
  documentId: string,
  number: number,
): Promise<KeptVersion | undefined> {
  const [version] = await db
    .select()
    .from(documentVersions)
    .where(and(theVersion(documentId, number), isNotNull(documentVersions.file)));
  return version as KeptVersion | undefined;
}

export function theVersion(documentId: string, number: number): SQL | undefined {
  return and(eq(documentVersions.document_id, documentId), eq(documentVersions.file_version, number));
}
