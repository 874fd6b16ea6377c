import { Readable } from 'node:stream';
import { dossier as dossierSchema, fullName } from '@ontslagportaal/contracts';
import { and, eq } from 'drizzle-orm';
import type { ReadContext } from '../../core/context.ts';
import { userCookies, users } from '../../core/users/tables.ts';
import type { FileResponse } from '../../platform/http/send-file.ts';
import { negotiationRecords } from '../advice/export-negotiation.ts';
import { presentDossier } from '../case-view/present-dossier.ts';
import { recordOpening } from '../documents/open-document.ts';
import { feedbacks } from '../feedback/tables.ts';
import { wholeThread } from '../messages/read-messages.ts';
import { rightsOf } from '../rights/keep-facts.ts';
import { archiveNames } from './archive-names.ts';
import { exportFiles } from './export-files.ts';
import { type ExportData, exportText } from './export-text.ts';
import { firmRecords } from './firm-records.ts';
import { jsonParts } from './json-parts.ts';
import { zipStream } from './zip-stream.ts';

/**
 * Everything that the caller can see, as a ZIP that is made while it is sent. For the lawyer that is the firm's archive.
 * The files of versions never change, so an upload or a delete meanwhile does not disturb it.
 */
export async function openExport(context: ReadContext, id: string): Promise<FileResponse> {
  const { t, user } = context;
  const [forFirm, now] = [user.role === 'lawyer', context.clock.now()];
  const dossier = await presentDossier(context, { id });
  const { versions, listed, entries } = await exportFiles(context, id);
  const data: ExportData = {
    exported_at: now.toISOString(),
    // The contract drops whatever else the rows hold, exactly as it does for the API.
    case: dossierSchema.parse(dossier),
    messages: await wholeThread(context, id),
    employment: await rightsOf(context, id),
    feedback: await givenFeedback(context, id, forFirm ? user.id : undefined),
    negotiation: await negotiationRecords(context, id),
    files: listed,
    ...(forFirm ? await firmRecords(context, id) : { cookies: await cookieChoices(context) }),
  };
  await recordOpening(context, id, versions, { type: forFirm ? 'dossier-archived' : 'dossier-exported' });

  const name = t(forFirm ? 'export.archiveName' : 'export.name');
  const text = (path: string, parts: AsyncIterable<string>) => ({
    path,
    modified: now,
    open: () => Readable.from(parts, { objectMode: false }),
  });
  return {
    content: zipStream([
      text(`${name}.txt`, exportText(context, data)),
      text(`${name}.json`, jsonParts(data)),
      ...entries,
    ]),
    contentType: 'application/zip',
    filename: archiveNames()(forFirm ? `${name} ${dossier.client.full_name}.zip` : `${name}.zip`),
    disposition: 'attachment',
  };
}

/** A lawyer only reads the feedback that is about them. */
async function givenFeedback({ db }: ReadContext, id: string, about: string | undefined) {
  const rows = await db
    .select({ lawyer: users, text: feedbacks.text, given_at: feedbacks.updated_at })
    .from(feedbacks)
    .innerJoin(users, eq(users.id, feedbacks.lawyer_id))
    .where(and(eq(feedbacks.dossier_id, id), about ? eq(feedbacks.lawyer_id, about) : undefined))
    .orderBy(feedbacks.updated_at, feedbacks.id);
  return rows.map(({ lawyer, text, given_at }) => ({
    lawyer: fullName(lawyer),
    text,
    given_at: given_at.toISOString(),
  }));
}

function cookieChoices({ db, user }: ReadContext) {
  return db
    .select({ name: userCookies.name, value: userCookies.value })
    .from(userCookies)
    .where(eq(userCookies.user_id, user.id))
    .orderBy(userCookies.name);
}
