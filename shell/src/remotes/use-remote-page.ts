import type { ServedRelease } from '@ontslagportaal/contracts';
import { useLanguage } from '@ontslagportaal/shared/core';
import { queryClient } from '@ontslagportaal/shared/host';
import { type ComponentType, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { mountedTexts } from '../language/follow-language.ts';
import { loadTexts, type TextSource, textsQuery } from '../language/load-texts.ts';
import { loadPage, startOver } from './load-page.ts';

/** Pages that were shown before come back without a loading state. */
const loaded = new Map<string, ComponentType>();

/** Two versions of a remote can meet in a tab, so each has a namespace of its own. */
export function namespaceOf({ name, version }: ServedRelease): string {
  return `${name}@${version}`;
}

export function textsOf(release: ServedRelease): TextSource {
  return { namespace: namespaceOf(release), url: (language) => release.base + release.texts[language] };
}

/** Drops all that is known of a release's files, the requests that still hang included. */
export async function forgetRelease(release: ServedRelease): Promise<void> {
  startOver(release);
  for (const key of loaded.keys()) if (key.startsWith(release.base)) loaded.delete(key);
  await queryClient.cancelQueries({
    queryKey: ['site', 'texts'],
    predicate: ({ queryKey }) => String(queryKey[2]).startsWith(release.base),
  });
}

/** Loads a page and its translations, once per mount. */
export function useRemotePage(
  release: ServedRelease,
  module: string,
  onFailure: (error: unknown) => void,
): ComponentType | undefined {
  const key = release.base + module;
  const source = useMemo(() => textsOf(release), [release]);
  const language = useLanguage();
  const [Page, setPage] = useState(() =>
    queryClient.getQueryData(textsQuery(source, language).queryKey) ? loaded.get(key) : undefined,
  );

  useEffect(() => {
    mountedTexts.add(source);
    return () => void mountedTexts.delete(source);
  }, [source]);

  const load = useEffectEvent(() => loadPage(release, module, loadTexts(source, language)));
  const fail = useEffectEvent(onFailure);
  useEffect(() => {
    if (Page) return undefined;
    let mounted = true;
    load().then(
      (page) => {
        loaded.set(key, page);
        if (mounted) setPage(() => page);
      },
      (error) => mounted && fail(error),
    );
    return () => {
      mounted = false;
    };
  }, [key, Page]);

  // The language can change while the page is loading. Until these arrive, it shows the texts that it has.
  useEffect(() => {
    if (Page) loadTexts(source, language).catch((error) => console.warn(`Could not load the texts of ${key}`, error));
  }, [Page, source, language, key]);

  return Page;
}
