import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root: string = fileURLToPath(new URL('../..', import.meta.url));

export function inWorkspace(...parts: string[]): string {
  return path.join(root, ...parts);
}

function remotesIn(parent: string): string[] {
  const names = existsSync(inWorkspace(parent)) ? readdirSync(inWorkspace(parent)) : [];
  return names.map((name) => path.join(parent, name)).filter((folder) => existsSync(inWorkspace(folder, 'remote.ts')));
}

/** The remotes that the product ships with. A remote's name is its folder's. */
export function builtInRemotes(): string[] {
  return remotesIn('');
}

/** The folders of those, and of the ones under `remotes/` that only their team releases. */
export function allRemotes(): string[] {
  return [...builtInRemotes(), ...remotesIn('remotes')];
}
