import { index, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { id, instant } from '../database/columns.ts';
import { ownedByDossier } from '../dossiers/tables.ts';
import { ownedByUser } from '../users/tables.ts';

export const feedbacks = pgTable(
  'feedbacks',
  {
    id: id(),
    dossier_id: ownedByDossier(),
    lawyer_id: ownedByUser(),
    text: text().notNull(),
    read_at: instant(),
    created_at: instant().notNull(),
    updated_at: instant().notNull(),
  },
  (table) => [unique().on(table.dossier_id, table.lawyer_id), index().on(table.lawyer_id, table.updated_at)],
);
