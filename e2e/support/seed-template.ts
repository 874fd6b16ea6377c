import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Server } from './server.ts';

/** Seeds one demo, of which each test file gets a copy. */
export default async function seedTemplate() {
  const folder = await mkdtemp(join(tmpdir(), 'ontslagportaal-e2e-'));
  process.env.DEMO_TEMPLATE = join(folder, 'template');
  const server = new Server(process.env.DEMO_TEMPLATE);
  await server.start();
  await server.stop();
  return () => rm(folder, { recursive: true, force: true });
}
