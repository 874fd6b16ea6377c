import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import type { Logger } from 'pino';
import { errorCode, StartError } from '../errors.ts';
import type { Connection } from './database.ts';
import { migrateSchema } from './migrate.ts';

const schemaLock = 7_246_001;

export async function connectPostgres(url: string, log: Logger): Promise<Connection> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 5000, keepAlive: true });
  // Without listeners a dropped connection would end the process. One in use reports through its query.
  pool.on('error', (err) => log.warn({ err }, 'Lost an idle database connection'));
  pool.on('connect', (client) => client.on('error', () => undefined));

  async function changeSchema(work: () => Promise<void>) {
    const holder = await pool.connect().catch((error: Error) => {
      throw new StartError(`Cannot connect to DATABASE_URL: ${error.message || errorCode(error)}`);
    });
    try {
      await holder.query('select pg_advisory_lock($1)', [schemaLock]);
      await work();
    } finally {
      // Ending the connection frees its lock.
      holder.release(true);
    }
  }

  const db = drizzle(pool);
  await changeSchema(() => migrateSchema(db, migrate));
  return { db, changeSchema, executeSql: (text, values) => pool.query(text, values), close: () => pool.end() };
}
