import type { PgTable } from 'drizzle-orm/pg-core';
import { auditEvents } from '../audit/tables.ts';
import type { Database } from '../database/database.ts';
import { documents } from '../documents/tables.ts';
import { contactPersons, dossiers } from '../dossiers/tables.ts';
import { feedbacks } from '../feedback/tables.ts';
import { vsoRequests } from '../intake/tables.ts';
import { messages } from '../messages/tables.ts';
import { notes } from '../notes/tables.ts';
import { quotes } from '../offers/tables.ts';
import { finalizationAnswers, storyAnswers } from '../questions/tables.ts';
import { employments } from '../rights/tables.ts';
import { users } from '../users/tables.ts';

// A table comes after those that it refers to.
const tables = {
  users,
  storyAnswers,
  dossiers,
  contactPersons,
  documents,
  quotes,
  vsoRequests,
  finalizationAnswers,
  feedbacks,
  messages,
  notes,
  employments,
  auditEvents,
};
type Name = keyof typeof tables;

export type Row<Table extends Name> = (typeof tables)[Table]['$inferInsert'];
export type SampleRows = { readonly [Table in Name]?: readonly Row<Table>[] };

/** One statement a table. */
export async function insertRows(db: Database, parts: readonly SampleRows[]): Promise<void> {
  for (const [name, table] of Object.entries<PgTable>(tables)) {
    const rows = parts.flatMap((part): readonly object[] => part[name as Name] ?? []);
    if (rows.length > 0) await db.insert(table).values(rows);
  }
}
