import { startPostgres } from '../../../server/src/testing/stack/start-postgres.ts';
import type { Result } from '../results.ts';
import { runCrowd } from './crowd.ts';
import { startFirm } from './firm.ts';
import { compareLatency } from './latency.ts';
import { compareThroughput } from './throughput.ts';

export async function api(): Promise<Result[]> {
  const postgres = await startPostgres();
  try {
    const [small, large] = await Promise.all([startFirm(postgres.url, 10_000), startFirm(postgres.url, 100_000)]);
    const latency = await compareLatency(small, large);
    await small.close();
    const results = [...latency, ...(await compareThroughput(large)), ...(await runCrowd(large))];
    await large.close();
    return results;
  } finally {
    await postgres.stop();
  }
}
