import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { allJobs } from '../all-jobs.ts';
import { connectPglite, openPglite } from '../database/connect-embedded.ts';
import { openJobs } from '../jobs/open-jobs.ts';
import { createLog } from '../log.ts';

declare module 'vitest' {
  interface ProvidedContext {
    databaseImage: string;
  }
}

/** Creating a PGlite takes seconds and copying one does not, so it is created and migrated once for all files. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const directory = await mkdtemp(join(tmpdir(), 'ontslagportaal-image-'));
  const image = join(directory, 'database.tar');
  if (!process.env.TEST_DATABASE_URL) {
    const pglite = await openPglite({});
    await (await openJobs(await connectPglite(pglite), allJobs, createLog('error'))).stop();
    await writeFile(image, (await pglite.dumpDataDir('none')).stream());
    await pglite.close();
  }
  project.provide('databaseImage', image);
  return () => rm(directory, { recursive: true, force: true });
}
