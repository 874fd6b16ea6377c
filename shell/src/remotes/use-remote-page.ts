import type { ComposedRemote } from '@ontslagportaal/contracts';
import { useLanguage } from '@ontslagportaal/shared/core';
import { queryClient } from '@ontslagportaal/shared/host';
import { type ComponentType, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { mountedTexts } from '../language/follow-language.ts';
import { loadTexts, type TextSource, textsQuery } from '../language/load-texts.ts';
import { loadPage, startOver } from './load-page.ts';

export interface RemotePageState {
  readonly Page?: ComponentType;
  readonly failed?: true;
}

/** Pages that were shown before come back without a loading state. */
const loaded = new Map<string, ComponentType>();

function textsOf({ name, base, texts }: ComposedRemote): TextSource {
  return { namespace: name, url: (language) => base + texts[language] };
}

/** Drops all that is known of a remote's files, the requests that still hang included. */
export async function forgetRemote(remote: ComposedRemote): Promise<void> {
  startOver(remote);
  for (const key of loaded.keys()) if (key.startsWith(`${remote.container}/`)) loaded.delete(key);
  await queryClient.cancelQueries({
    queryKey: ['site', 'texts'],
    predicate: ({ queryKey }) => String(queryKey[2]).startsWith(remote.base),
  });
}

/** Loads a page and its translations, once per mount. */
export function useRemotePage(remote: ComposedRemote, module: string): RemotePageState {
  const key = `${remote.container}/${module}`;
  const source = useMemo(() => textsOf(remote), [remote]);
  const language = useLanguage();
  const [state, setState] = useState<RemotePageState>(() =>
    queryClient.getQueryData(textsQuery(source, language).queryKey) ? { Page: loaded.get(key) } : {},
  );

  useEffect(() => {
    mountedTexts.add(source);
    return () => void mountedTexts.delete(source);
  }, [source]);

  const load = useEffectEvent(() => loadPage(remote, module, loadTexts(source, language)));
  const giveUp = useEffectEvent(() => startOver(remote));
  const { Page, failed } = state;
  useEffect(() => {
    if (Page || failed) return undefined;
    let mounted = true;
    load().then(
      (page) => {
        loaded.set(key, page);
        if (mounted) setState({ Page: page });
      },
      (error) => {
        console.warn(`Could not load ${key}`, error);
        // Also after the user has left: the next visit must not inherit this failure.
        giveUp();
        if (mounted) setState({ failed: true });
      },
    );
    return () => {
      mounted = false;
    };
  }, [key, Page, failed]);

  // The language can change while the page is loading. Until these arrive, it shows the texts that it has.
  useEffect(() => {
    if (Page) loadTexts(source, language).catch((error) => console.warn(`Could not load the texts of ${key}`, error));
  }, [Page, source, language, key]);

  return state;
}
