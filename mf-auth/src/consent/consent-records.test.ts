import { expect, test } from 'vitest';
import { consentRecords } from './consent-records.ts';

test('records the consent settings and no other cookie', () => {
  expect(consentRecords('hint=guest; other=a&ad_storage=granted; analytics_storage=denied', 'click')).toEqual([
    { name: 'analytics_storage', value: 'denied' },
  ]);
});

test("the gclid comes after the ad consent, and the address's wins from the cookie's", () => {
  const cookies = 'gclid=earlier; ad_storage=granted';
  expect(consentRecords(cookies, 'click')).toEqual([
    { name: 'ad_storage', value: 'granted' },
    { name: 'gclid', value: 'click' },
  ]);
  expect(consentRecords(cookies, undefined).at(-1)).toEqual({ name: 'gclid', value: 'earlier' });
});

test.each(['', 'ad_storage=denied; gclid=earlier', 'gclid=earlier'])('%j gives no gclid', (cookies) => {
  expect(consentRecords(cookies, 'click').map(({ name }) => name)).not.toContain('gclid');
});
