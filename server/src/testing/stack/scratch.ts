import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type FileStore, listFiles } from '../../platform/files/file-store.ts';
import { openFileStore } from '../../platform/files/open-file-store.ts';
import { readSettings } from '../../platform/settings/read-settings.ts';
import type { S3Settings } from '../../platform/settings/settings.ts';
import { runSql } from './start-postgres.ts';

export type Environment = Record<string, string | undefined>;

/** A place for one portal's data. */
export interface Scratch {
  readonly dataDir: string;
  /** The settings that lead there. */
  readonly env: Environment;
  readonly files: FileStore;
  drop(): Promise<void>;
}

/**
 * On the servers that TEST_DATABASE_URL and TEST_S3_URL name in `servers`, if any. It is empty, unless `template` names
 * a database there to copy.
 */
export async function scratchStorage(servers: Environment = process.env, template = 'template1'): Promise<Scratch> {
  const dataDir = await mkdtemp(join(tmpdir(), 'ontslagportaal-test-'));
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const { TEST_DATABASE_URL: postgres, TEST_S3_URL: s3 } = servers;
  // A slow machine must not look like an outage.
  const env: Environment = { STORAGE_TIMEOUT: '100', ...(s3 && { ...s3Environment(s3), S3_PREFIX: name }) };
  if (postgres) {
    await runSql(postgres, `create database ${name} template ${template}`);
    env.DATABASE_URL = Object.assign(new URL(postgres), { pathname: name }).href;
  }
  const files = await openFileStore(readSettings({ 'data-dir': dataDir }, env));
  return {
    dataDir,
    env,
    files,
    async drop() {
      // A server that goes as a whole need not be emptied piece by piece.
      if (postgres && !servers.TEST_DATABASE_URL_IS_THROWAWAY)
        await runSql(postgres, `drop database ${name} with (force)`);
      if (s3 && !servers.TEST_S3_URL_IS_THROWAWAY)
        for (const { key } of await listFiles(files)) await files.delete(key);
      await rm(dataDir, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** From `http://key:secret@host:port/bucket`. */
function s3Environment(address: string): Environment {
  const { origin, pathname, username, password } = new URL(address);
  return {
    S3_ENDPOINT: origin,
    S3_BUCKET: pathname.slice(1),
    S3_ACCESS_KEY_ID: decodeURIComponent(username),
    S3_SECRET_ACCESS_KEY: decodeURIComponent(password),
  };
}

export function s3At(address: string): S3Settings {
  return readSettings({}, s3Environment(address)).s3 as S3Settings;
}
