import { type DossierDocument, storagePrefix } from '@ontslagportaal/contracts';
import { and, eq, isNull } from 'drizzle-orm';
import * as z from 'zod/mini';
import { fromNow, minute, second } from '../clock.ts';
import type { UserContext } from '../context.ts';
import { forbidden, found, notFound } from '../errors.ts';
import type { FileResponse } from '../http/send-file.ts';
import { keyedHash, sameSecret } from '../secrets.ts';
import type { Services } from '../services.ts';
import { users } from '../users/tables.ts';
import { openDocument, type Purpose } from './open-document.ts';
import { findReadableDocument } from './reach.ts';

const lifetime = 5 * minute;

export const temporaryPath: string = `${storagePrefix}documents/`;

const signedQuery = z.object({
  user: z.string(),
  version: z.string(),
  purpose: z.enum(['preview', 'download']),
  expires: z.string(),
  signature: z.string(),
});
type Grant = Omit<z.output<typeof signedQuery>, 'signature'>;

const signatureOf = ({ settings }: Services, id: string, { user, version, purpose, expires }: Grant) =>
  keyedHash(settings.secret, 'temporary-url', id, user, version, purpose, expires);

/** URLs for a frame, an image or a link, none of which can send a bearer token. */
export function temporaryUrls(
  context: UserContext,
  { id, file_version }: Pick<DossierDocument, 'id' | 'file_version'>,
): { temporary_url: string; download_url: string; expires_at_unix_time: number } {
  const expires = Math.floor(fromNow(context.clock, lifetime).getTime() / second);
  const urlFor = (purpose: Purpose) => {
    const grant = { user: context.user.id, version: String(file_version), purpose, expires: String(expires) };
    return `${temporaryPath}${id}?${new URLSearchParams({ ...grant, signature: signatureOf(context, id, grant) })}`;
  };
  return { temporary_url: urlFor('preview'), download_url: urlFor('download'), expires_at_unix_time: expires };
}

/** Access is checked again, so a URL stops working as soon as its document is hidden, replaced or out of reach. */
export async function openTemporaryUrl(services: Services, id: string, query: unknown): Promise<FileResponse> {
  const grant = signedQuery.safeParse(query).data;
  if (!grant || !sameSecret(grant.signature, signatureOf(services, id, grant))) throw notFound();
  if (Number(grant.expires) * second <= services.clock.now().getTime()) throw forbidden('error.linkExpired');

  const [user] = await services.db
    .select()
    .from(users)
    .where(and(eq(users.id, grant.user), isNull(users.deactivated_at)));
  const document = await findReadableDocument({ ...services, user: found(user) }, id);
  if (String(document.file_version) !== grant.version) throw notFound();
  return openDocument(services, document, grant.purpose);
}
