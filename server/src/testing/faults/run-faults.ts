import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type Scratch, scratchStorage } from '../stack/scratch.ts';
import { startServer } from '../stack/start-server.ts';
import startStack from '../stack/start-stack.ts';
import { newClient, visitor } from '../stack/visitor.ts';
import { newWriter } from './writer.ts';

const kills = Number(parseArgs({ options: { kills: { type: 'string', default: '20' } } }).values.kills);
if (!Number.isInteger(kills) || kills < 1) throw new Error('--kills must be a whole number from 1');

const settings = { RATE_LIMIT_API: '1000000' };

/** Kills a server in the middle of writes, again and again, and checks each time what the next one has. */
async function survives(name: string, storage: Scratch) {
  let server = await startServer(storage, settings);
  try {
    const clients = await Promise.all([1, 2, 3].map((number) => newClient(server, storage.dataDir, number)));
    const writers = await Promise.all(
      clients.map(async (client) => ({ ...(await newWriter(client)), token: client.token })),
    );
    const acknowledged = () => writers.reduce((sum, writer) => sum + writer.acknowledged(), 0);

    for (let kill = 1; kill <= kills; kill += 1) {
      const writing = Promise.all(writers.map((writer) => writer.write(visitor(server, writer.token))));
      // By count and not by time, so that a slow machine tests as much as a fast one.
      const enough = acknowledged() + randomInt(20, 60);
      await Promise.race([writing, server.until(() => acknowledged() >= enough || undefined)]);
      await sleep(randomInt(50));
      if ((await server.stop('SIGKILL')) !== null) throw new Error(`The server ended by itself:\n${server.output()}`);
      await writing;

      server = await startServer(storage, settings);
      const checks = writers.map((writer) => writer.check(visitor(server, writer.token), kill === kills));
      const faults = (await Promise.all(checks)).flat();
      if (faults.length > 0) throw new Error(`After kill ${kill}:\n${faults.join('\n')}`);
    }
    console.log(`${name}: ${kills} kills, ${acknowledged()} acknowledged writes, none lost, every file whole`);
  } catch (error) {
    console.error(`${name}:`, error);
    process.exitCode = 1;
  } finally {
    await server.stop('SIGKILL');
    await storage.drop();
  }
}

const embedded = survives('PGlite and local files', await scratchStorage({}));
const stopStack = await startStack();
await Promise.all([embedded, survives('PostgreSQL and S3', await scratchStorage())]).finally(stopStack);
