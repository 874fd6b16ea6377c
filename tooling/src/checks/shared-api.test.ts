import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sharedEntryFiles, sharedModules } from '../preset/shared-modules.ts';
import { inWorkspace } from '../workspace.ts';

const read = (file: string) => readFileSync(inWorkspace(file), 'utf8');

test('the shell provides exactly the modules that remotes are built against', () => {
  const provided = [
    ...read('shared/src/host/provided-modules.ts').matchAll(/^ {2}'?([@\w/-]+)'?: (?:withShell|onDemand)/gm),
  ];
  expect(provided.map(([, id]) => id).sort()).toEqual(Object.keys(sharedModules()).sort());
});

// Remotes that are already built import these names, so the list can only grow.
test('docs/shared-api.md lists every name of the shared API, and no other', () => {
  const sections = read('docs/shared-api.md').split(/^## /m);
  for (const id of Object.keys(sharedEntryFiles())) {
    const rows = sections.find((section) => section.startsWith(`\`${id}\``))?.match(/^\| `[^|]*/gm) ?? [];
    const documented = rows.flatMap((row) => [...row.matchAll(/`(\w+)/g)].map(([, name]) => name));
    expect(documented.sort(), id).toEqual([...sharedModules()[id].names].sort());
  }
});
