import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

const noInput = /^(node_modules|dist|testing|\..*|.*\.test\.tsx?)$/;

function* filesIn(source: string): Generator<string> {
  if (!statSync(source).isDirectory()) yield source;
  else {
    for (const name of readdirSync(source).sort()) {
      if (!noInput.test(name)) yield* filesIn(path.join(source, name));
    }
  }
}

/** A hash of the build inputs in these files and folders, the same in every checkout. */
export function fingerprint(sources: readonly string[]): string {
  const hash = createHash('sha256');
  for (const source of sources) {
    for (const file of filesIn(source)) {
      hash.update(`${path.relative(source, file).replaceAll(path.sep, '/')}\0`).update(readFileSync(file));
    }
  }
  return hash.digest('hex').slice(0, 12);
}
