import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';

const source = new URL('../../', import.meta.url);

const usesStorage = (path: string) =>
  /startPortal\(|scratchStorage\(|startPostgres\(/.test(readFileSync(new URL(path, source), 'utf8'));

/** The test files that `test:stack` runs: those with a database or a file store. */
export const stackTests: string[] = readdirSync(source, { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll(sep, '/'))
  // The stack's own tests start the built program, which takes less time than starting it from source.
  .filter((path) => /\.(test|stack)\.ts$/.test(path) && !path.startsWith('app/commands/') && usesStorage(path))
  .map((path) => `src/${path}`);

/** What CI runs on both kinds of storage: the tests of storage itself, of searching text and of stored data. */
const onBoth = /^src\/(platform|core|app\/(backup|compatibility)|features\/(case-view|hosting))\//;

/** It takes every route to its end, which on PGlite's one connection shows a query that leaves its transaction. */
export const testsLeftToUnit: string[] = ['src/app/access.test.ts'];

/** The tests of rules that do not depend on the kind of storage. CI runs them on PostgreSQL and S3 only. */
export const testsLeftToStack: string[] = stackTests.filter(
  (path) => !onBoth.test(path) && !testsLeftToUnit.includes(path),
);
