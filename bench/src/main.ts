import { writeFile } from 'node:fs/promises';
import { cpus, totalmem } from 'node:os';
import { buildStale } from '../../tooling/src/build-stale.ts';
import { stop } from '../../tooling/src/run.ts';
import { inWorkspace } from '../../tooling/src/workspace.ts';
import { api } from './api/api-part.ts';
import { bytes, layoutShift, loadTimes } from './browser/browser-parts.ts';
import { formatTable, type Result } from './results.ts';

const parts: Record<string, () => Promise<Result[]>> = { load: loadTimes, bytes, shift: layoutShift, api };

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !Object.hasOwn(parts, name));
if (unknown.length > 0)
  stop(`There is no part "${unknown.join('", "')}". Choose from: ${Object.keys(parts).join(', ')}.`);

await buildStale();
const results: Result[] = [];
for (const [name, measure] of Object.entries(parts)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`Measuring ${name}`);
  results.push(...(await measure()));
}

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`;
await writeFile(inWorkspace('bench/results.json'), JSON.stringify({ at: new Date(), machine, results }, null, 2));
console.log(`\n${formatTable(results)}\n\n${machine}. Every sample is in bench/results.json.`);
