import { getUser, logout, resolveLanguage, setLanguage } from '@ontslagportaal/contracts';
import { ApiError } from '../api/api-error.ts';
import { queryClient, userQuery } from '../api/queries.ts';
import { send } from '../api/send.ts';
import { shellText } from '../texts/i18n.ts';
import { toSessionUser } from './client-state.ts';
import { forgetDrafts } from './drafts.ts';
import { currentState, dispatch } from './session-store.ts';

let leftOnPurpose = false;

/** After a logout the next user starts at their own home; after an expiry, where the last one was. */
export function signedOutOnPurpose(): boolean {
  return leftOnPurpose;
}

/** Starts the session that a token stands for. */
export async function signIn(token: string): Promise<void> {
  const response = await send(getUser, {}, { token }).catch(() => {
    throw new ApiError(shellText('error.userData'));
  });
  const user = response.data;
  const chosen = currentState().settings.language;
  leftOnPurpose = false;
  dispatch({ type: 'login', user: toSessionUser(user), token });
  queryClient.setQueryData(userQuery().queryKey, response);

  // A choice made in this browser wins; without one, the account's choice follows the user here.
  if (!chosen && user.language) dispatch({ type: 'settings', settings: { language: user.language } });
  else if (chosen && resolveLanguage(chosen) !== user.language) chooseLanguage(chosen);
}

/** Ends the session here, also when the server cannot be reached to revoke the token. */
export async function signOut(): Promise<void> {
  await send(logout, {}, { signal: AbortSignal.timeout(3000) }).catch(() => undefined);
  leftOnPurpose = true;
  forgetDrafts();
  dispatch({ type: 'logout' });
}

export function chooseLanguage(language: string): void {
  dispatch({ type: 'settings', settings: { language } });
  if (!currentState().auth) return;
  // Only the mails follow the account's language, and the next sign-in tries again.
  send(setLanguage, { body: { language: resolveLanguage(language) } }).catch(() => undefined);
}
