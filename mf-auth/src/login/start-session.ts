import { signIn } from '@ontslagportaal/shared/core';
import { sendConsent } from '../consent/send-consent.ts';

export async function startSession(token: string): Promise<void> {
  await signIn(token);
  // Marketing data is no reason to hold up, or to fail, a sign-in.
  sendConsent().catch((error) => console.warn('Could not record the consent settings', error));
}
