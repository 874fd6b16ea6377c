// Takes the place of the shell's file of this name in both baselines: the routes are compiled in, not asked for.
import { defaultLanguage } from '@ontslagportaal/contracts';
import { remotes } from '#pages';
import type { TabComposition } from '../../shell/src/composition/use-composition.ts';
import { loadTexts } from '../../shell/src/language/load-texts.ts';
import { textsOf } from '../../shell/src/remotes/use-remote-page.ts';
import { loadPage } from './load-page.ts';

// As a router with lazy routes does, this asks for the first page at once, beside the shell's texts and the firm.
for (const remote of remotes) {
  const route = remote.routes.find(({ path }) => path === location.pathname);
  if (route) void loadPage(remote, route.module, loadTexts(textsOf(remote), defaultLanguage));
}

export function useComposition(): { composition: TabComposition; isError: boolean } {
  return { composition: { remotes, settled: true, outdated: false }, isError: false };
}
