// Takes the place of the shell's file of this name in both baselines: a page is a plain `import()`.
import type { ServedRelease } from '@ontslagportaal/contracts';
import type { ComponentType } from 'react';
import { pages } from '#pages';

export function startOver(): void {
  // A baseline keeps no state about failed files.
}

export async function loadPage(
  { name }: ServedRelease,
  module: string,
  texts: Promise<unknown>,
): Promise<ComponentType> {
  const load = pages[`${name}/${module}`];
  if (!load) throw new Error(`${name} has no page in ${module}`);
  const [page] = await Promise.all([load(), texts]);
  return page.default;
}
