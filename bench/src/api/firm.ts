import { scratchStorage } from '../../../server/src/testing/stack/scratch.ts';
import { type Server, startServer } from '../../../server/src/testing/stack/start-server.ts';
import { type SeededCase, seed, seededCases } from './seed.ts';

/** The built product in production mode, on a database of its own. */
export interface Firm {
  readonly server: Server;
  readonly databaseUrl: string;
  /** Of the lawyer who holds a tenth of all cases. */
  readonly token: string;
  readonly cases: readonly SeededCase[];
  close(): Promise<void>;
}

// All requests come from one address. The log keeps its default of a line per request.
const settings = { RATE_LIMIT_API: '100000000', LOG_LEVEL: 'info' };

export async function startFirm(postgresUrl: string, size: number): Promise<Firm> {
  const storage = await scratchStorage({ TEST_DATABASE_URL: postgresUrl });
  const databaseUrl = storage.env.DATABASE_URL ?? '';
  const server = await startServer({ ...storage, asShipped: true }, settings);
  await seed(databaseUrl, size);
  const cases = await seededCases(databaseUrl);
  return {
    server,
    databaseUrl,
    token: cases[0]?.lawyerToken ?? '',
    cases,
    async close() {
      await server.stop();
      await storage.drop();
    },
  };
}
