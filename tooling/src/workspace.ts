import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root: string = fileURLToPath(new URL('../..', import.meta.url));

export function inWorkspace(...parts: string[]): string {
  return path.join(root, ...parts);
}

/** The remotes that the product ships with. A remote's name is its folder's. */
export function remoteNames(): string[] {
  return readdirSync(root).filter((name) => name.startsWith('mf-') && existsSync(inWorkspace(name, 'remote.ts')));
}
