import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import * as calls from '@ontslagportaal/contracts';
import { type Scratch, scratchStorage } from './stack/scratch.ts';
import { startServer } from './stack/start-server.ts';
import startStack from './stack/start-stack.ts';
import { newClient } from './stack/visitor.ts';

const [uploads, targetMegabytes] = [10, 150];
const { documentBytes, jsonBytes, longText } = calls.limits;
if (process.platform !== 'linux') throw new Error("This benchmark reads the server's memory from Linux's /proc.");

const pdfOf = (size: number) => new Blob(['%PDF-1.7\n', Buffer.alloc(size - 9, 'sample ')]);
const megabytes = (pid: number, figure: 'VmRSS' | 'VmHWM') =>
  Math.round(Number(new RegExp(`${figure}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024);

async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const start = performance.now();
  return [await work(), Math.round(performance.now() - start)];
}

async function measure(name: string, storage: Scratch) {
  const server = await startServer({ ...storage, asShipped: true });
  try {
    const client = await newClient(server, storage.dataDir, 1);
    const { id } = (await client.ok(calls.getMyDossier)).data;
    const add = (content: Blob, number: number) => ({ id, file: new File([content], `${number}.pdf`) });
    await client.ok(calls.addDocument, add(pdfOf(1000), 0));
    // The start leaves garbage, whose collection would hide what the uploads take.
    await sleep(20_000);

    const before = megabytes(server.pid, 'VmRSS');
    // Resets the kernel's record of the peak, which misses nothing that sampling would.
    writeFileSync(`/proc/${server.pid}/clear_refs`, '5');
    const largest = pdfOf(documentBytes);
    const [, took] = await timed(() =>
      Promise.all(Array.from({ length: uploads }, (_, index) => client.ok(calls.addDocument, add(largest, index + 1)))),
    );
    const rise = megabytes(server.pid, 'VmHWM') - before;
    console.log(`${name}: ${uploads} uploads of 50 MB in ${took} ms raised memory from ${before} MB by ${rise} MB`);
    if (rise >= targetMegabytes) process.exitCode = 1;

    const excesses = {
      'a document of 50 MB and a byte': [calls.addDocument, add(pdfOf(documentBytes + 1), 0)],
      'a document of 100 MB': [calls.addDocument, add(pdfOf(2 * documentBytes), 0)],
      'JSON past 1 MB': [calls.updateUser, { body: { city: 'a'.repeat(jsonBytes) } }],
      'a long answer': [
        calls.saveClientAnswers,
        { body: { questions: [{ id: 'a', answer: 'a'.repeat(longText + 1) }] } },
      ],
    } as const;
    for (const [excess, [call, input]] of Object.entries(excesses)) {
      const [{ status }, ms] = await timed(() => client.send(call, input));
      console.log(`  ${excess}: ${status} after ${ms} ms`);
    }
  } finally {
    await server.stop('SIGKILL');
    await storage.drop();
  }
}

await measure('PGlite and local files', await scratchStorage({}));
const stopStack = await startStack();
await measure('PostgreSQL and S3', await scratchStorage()).finally(stopStack);
console.log(`Target: less than ${targetMegabytes} MB`);
