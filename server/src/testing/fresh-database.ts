import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import pg from 'pg';
import type { Logger } from 'pino';
import { inject } from 'vitest';
import { connectPglite, openPglite } from '../database/connect-embedded.ts';
import { connectPostgres } from '../database/connect-postgres.ts';
import type { Connection } from '../database/database.ts';

/** A migrated, empty database: in memory, or on the PostgreSQL server that TEST_DATABASE_URL names. */
export async function freshDatabase(log: Logger): Promise<Connection> {
  const scratch = await scratchPostgres();
  if (!scratch)
    return connectPglite(await openPglite({ loadDataDir: new Blob([await readFile(inject('databaseImage'))]) }));
  const connection = await connectPostgres(scratch.url, log);
  return { ...connection, close: () => connection.close().finally(scratch.drop) };
}

/** A new database without tables, when TEST_DATABASE_URL is set. */
export async function scratchPostgres(): Promise<{ url: string; drop(): Promise<void> } | undefined> {
  const server = process.env.TEST_DATABASE_URL;
  if (!server) return undefined;
  const run = async (statement: string) => {
    const client = new pg.Client(server);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  };
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await run(`create database ${name}`);
  const url = new URL(server);
  url.pathname = name;
  return { url: url.href, drop: () => run(`drop database ${name} with (force)`) };
}
