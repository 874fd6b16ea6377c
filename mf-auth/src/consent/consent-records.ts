import { consentNames, type saveCookie } from '@ontslagportaal/contracts';
import type { CallInput } from '@ontslagportaal/shared/core';

type CookieRecord = CallInput<typeof saveCookie>['body'];

/**
 * What to record from the cookies that the firm's public site has set on the shared domain. The consent
 * settings come first, because the server takes a gclid only once it knows of ad consent.
 */
export function consentRecords(cookieHeader: string, clickId: string | undefined): CookieRecord[] {
  const cookies = new URLSearchParams(cookieHeader.replaceAll('&', '%26').replace(/;\s*/g, '&'));
  const records: CookieRecord[] = consentNames.flatMap((name) => {
    const value = cookies.get(name);
    return value ? [{ name, value }] : [];
  });
  const gclid = clickId ?? cookies.get('gclid');
  return gclid && cookies.get('ad_storage') === 'granted' ? [...records, { name: 'gclid', value: gclid }] : records;
}
