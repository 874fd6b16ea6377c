import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { Db as JobConnection } from 'pg-boss';

/** PostgreSQL or PGlite, or a transaction on either. */
export type Database = PgDatabase<PgQueryResultHKT>;

export interface Connection extends JobConnection {
  readonly db: Database;
  /** Runs `work` while no other process changes the schema. */
  changeSchema(work: () => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

/** The row of a statement that always gives one, such as an insert. */
export function one<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error('The statement gave no row');
  return row;
}
