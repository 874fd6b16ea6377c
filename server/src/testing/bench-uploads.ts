import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import * as calls from '@ontslagportaal/contracts';
import sharp from 'sharp';
import type { CallInput } from './caller.ts';
import { upload } from './releases.ts';
import { type Scratch, scratchStorage } from './stack/scratch.ts';
import { runCli, startServer } from './stack/start-server.ts';
import startStack from './stack/start-stack.ts';
import { newClient, signIn, type Visitor, visitor } from './stack/visitor.ts';

const [uploads, targetMegabytes] = [10, 150];
const { avatarBytes, documentBytes, documentsPerDossier, jsonBytes, longText, releaseBytes, releaseFiles } =
  calls.limits;
if (process.platform !== 'linux') throw new Error("This benchmark reads the server's memory from Linux's /proc.");

const pdfOf = (size: number) => new Blob(['%PDF-1.7\n', Buffer.alloc(size - 9, 'sample ')]);
const megabytes = (pid: number, figure: 'VmRSS' | 'VmHWM') =>
  Math.round(Number(new RegExp(`${figure}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024);

async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const start = performance.now();
  return [await work(), Math.round(performance.now() - start)];
}

async function measure(name: string, storage: Scratch) {
  // This also creates the database, whose garbage would otherwise make room for the uploads.
  await runCli(storage, ['user', 'add', 'admin@example.com', '--name', 'Sample', '--last-name', 'Admin']).ended;
  const server = await startServer({ ...storage, asShipped: true }, { RATE_LIMIT_SIGN_UP: '1' });
  try {
    const client = await newClient(server, storage.dataDir, 1);
    const { id } = (await client.ok(calls.getMyDossier)).data;
    const add = (content: Blob, number: number) => ({ id, file: new File([content], `${number}.pdf`) });
    await client.ok(calls.addDocument, add(pdfOf(1000), 0));
    // So would that of the start.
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

    for (
      let count = (await client.ok(calls.listDocuments, { id })).data.length;
      count < documentsPerDossier;
      count += 1
    )
      await client.ok(calls.addDocument, add(pdfOf(1000), count));
    const admin = await signIn(server, storage.dataDir, 'admin@example.com');
    const pixels = { width: 10_001, height: 10_000, channels: 3, background: 'white' } as const;
    const avatar = (bytes: Buffer) => ({ file: new File([new Uint8Array(bytes)], 'avatar.png') });
    const manyFiles = Object.fromEntries(Array.from({ length: releaseFiles + 1 }, (_, index) => [`${index}.js`, '']));
    const longAnswer = { questions: [{ id: 'a', answer: 'a'.repeat(longText + 1) }] };
    const excesses: [string, Visitor, calls.Call, CallInput][] = [
      ['a document of 50 MB and a byte', client, calls.addDocument, add(pdfOf(documentBytes + 1), 0)],
      ['a document of 100 MB', client, calls.addDocument, add(pdfOf(2 * documentBytes), 0)],
      ['document 501', client, calls.addDocument, add(pdfOf(1001), 0)],
      ['an avatar past 15 MB', admin, calls.uploadAvatar, avatar(Buffer.alloc(avatarBytes + 1))],
      [
        'an avatar past 100 megapixels',
        admin,
        calls.uploadAvatar,
        avatar(await sharp({ create: pixels }).png().toBuffer()),
      ],
      ['JSON past 1 MB', client, calls.updateUser, { body: { city: 'a'.repeat(jsonBytes) } }],
      ['an answer past 20,000 characters', client, calls.saveClientAnswers, { body: longAnswer }],
      [
        'a release past 50 MB',
        admin,
        calls.publishRelease,
        await upload('mf-team', '1', { 'a.js': 'a'.repeat(releaseBytes + 1) }),
      ],
      ['a release of 2,001 files', admin, calls.publishRelease, await upload('mf-team', '1', manyFiles)],
    ];
    await visitor(server).send(calls.signUp);
    excesses.unshift(['a request past the rate', visitor(server), calls.signUp, {}]);
    for (const [excess, sender, call, input] of excesses) {
      const [{ status }, ms] = await timed(() => sender.send(call, input));
      console.log(`  ${excess}: ${status} after ${ms} ms`);
      if (![413, 422, 429].includes(status)) process.exitCode = 1;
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
