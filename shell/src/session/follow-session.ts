import { mainRole, resolveLanguage } from '@ontslagportaal/contracts';
import { forgetUser, useClientState } from '@ontslagportaal/shared/host';

/** Tells the server which files to preload with the next page. It grants nothing. */
function writeHint(): void {
  const { user, settings } = useClientState.getState();
  const hint = `${(user && mainRole(user)) ?? 'guest'}.${resolveLanguage(settings.language)}`;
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
