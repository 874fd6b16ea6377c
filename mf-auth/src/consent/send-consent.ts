import { saveCookie } from '@ontslagportaal/contracts';
import { send } from '@ontslagportaal/shared/core';
import { rememberedClickId } from './click-id.ts';
import { consentRecords } from './consent-records.ts';

export async function sendConsent(): Promise<void> {
  for (const body of consentRecords(document.cookie, rememberedClickId())) await send(saveCookie, { body });
}
