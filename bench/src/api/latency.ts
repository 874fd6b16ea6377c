import { percentile, type Result } from '../results.ts';
import { call, listPath, nth } from './call.ts';
import type { Firm } from './firm.ts';
import { lastNames } from './seed.ts';

const [warmUp, requests] = [500, 1500];

const paths: Record<string, (firm: Firm, number: number) => string> = {
  'case list': () => listPath,
  search: (_, number) => `${listPath}&search=${nth(lastNames, number)}`,
  counts: () => '/api/cases/count-by-status',
  'case detail': ({ cases }, number) => `/api/cases/${nth(cases, number).id}`,
};

/** One request at a time, to each firm in turn. */
export async function compareLatency(small: Firm, large: Firm): Promise<Result[]> {
  const results: Result[] = [];
  for (const [name, pathOf] of Object.entries(paths)) {
    const times = new Map([small, large].map((firm) => [firm, [] as number[]]));
    for (let number = 0; number < warmUp + requests; number++) {
      for (const [firm, samples] of times) {
        const start = performance.now();
        await call(firm.server.url + pathOf(firm, number), firm.token);
        if (number >= warmUp) samples.push(performance.now() - start);
      }
    }
    const [few = 0, many = 0] = [...times.values()].map((samples) => percentile(samples, 0.95));
    results.push({
      measure: `p95 of ${name}, 100,000 against 10,000 cases`,
      value: many / few,
      unit: '×',
      target: { atMost: 2 },
      detail: `${many.toFixed(1)} ms against ${few.toFixed(1)} ms`,
    });
  }
  return results;
}
