import { mainRole, resolveLanguage } from '@ontslagportaal/contracts';
import { forgetUser, useClientState } from '@ontslagportaal/shared/host';

const storedBucket = () => /(?:^|; )hint=[^;]*\.(\d+)/.exec(document.cookie)?.[1];

/** Tells the server which files to preload with the next page, and keeps a guest in their rollout. It grants nothing. */
export function writeHint(bucket: number | string | undefined = storedBucket()): void {
  const { user, settings } = useClientState.getState();
  const hint = [(user && mainRole(user)) ?? 'guest', resolveLanguage(settings.language), bucket ?? []].flat().join('.');
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on older phones and plain http
  document.cookie = `hint=${hint}; Path=/; SameSite=Lax; Max-Age=${30 * 24 * 3600}`;
}

export function followSession(): void {
  writeHint();
  useClientState.subscribe((state, previous) => {
    if (state.user?.id !== previous.user?.id) forgetUser();
    writeHint();
  });
}
