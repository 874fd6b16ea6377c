import { fileURLToPath } from 'node:url';
import autocannon from 'autocannon';
import { startProgram } from '../../../server/src/testing/stack/programs.ts';
import { addressOf } from '../../../server/src/testing/stack/start-server.ts';
import { median, type Result } from '../results.ts';
import { call, listPath } from './call.ts';
import type { Firm } from './firm.ts';

// On two busy cores it takes the compiler some twelve seconds to bring a fresh server up to speed.
const [warmUps, rounds, seconds, connections] = [3, 5, 4, 20];

async function requestsASecond(url: string, paths: readonly string[], token: string): Promise<number> {
  const headers = { authorization: `Bearer ${token}` };
  const run = await autocannon({
    url,
    headers,
    connections,
    duration: seconds,
    requests: paths.map((path) => ({ path })),
  });
  if (run.errors + run.non2xx > 0) throw new Error(`${url} failed ${run.errors + run.non2xx} requests`);
  // Not `run.duration`, which includes the time to prepare the requests.
  return Math.round(run['2xx'] / seconds);
}

export async function compareThroughput({ server, token, cases, databaseUrl }: Firm): Promise<Result[]> {
  const details = cases.map(({ id }) => `/api/cases/${id}`);
  const results: Result[] = [];
  for (const [name, paths] of Object.entries({ 'Case list': [listPath], 'Case detail': details })) {
    const body = await call(server.url + paths[0], token);
    const program = ['--import', 'tsx/esm', fileURLToPath(new URL('bare-server.ts', import.meta.url))];
    const bareServer = startProgram(process.execPath, program, { env: { DATABASE_URL: databaseUrl, BODY: body } });
    const bareUrl = await addressOf(bareServer);
    const [shipped, bare]: [number[], number[]] = [[], []];
    for (let round = 0; round < warmUps + rounds; round++) {
      shipped.push(await requestsASecond(server.url, paths, token));
      bare.push(await requestsASecond(bareUrl, details, token));
    }
    await bareServer.stop();
    const [ours, theirs] = [median(shipped.slice(warmUps)), median(bare.slice(warmUps))];
    results.push({
      measure: `${name}, requests a second, against the bare route`,
      value: ours / theirs,
      unit: '×',
      target: { atLeast: 0.33 },
      detail: `${ours} against ${theirs}, ${(Buffer.byteLength(body) / 1000).toFixed(1)} kB each`,
      samples: { shipped, bare },
    });
  }
  return results;
}
