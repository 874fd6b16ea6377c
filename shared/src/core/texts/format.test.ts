import { expect, test } from 'vitest';
import { formatDateTime, formatEuros, phoneLink } from './format.ts';

test.each([
  ['2026-10-24T07:00Z', '24/10/26 09:00'],
  ['2026-10-26T08:00Z', '26/10/26 09:00'],
  ['2026-12-31T23:05Z', '01/01/27 00:05'],
])('%s is %s in Amsterdam', (instant, shown) => expect(formatDateTime(instant)).toBe(shown));

test('amounts show cents only when they have them', () => {
  expect([5250, 3250.5].map(formatEuros)).toEqual(['€\u00a05.250', '€\u00a03.250,50']);
});

test('a phone link drops what people add for reading', () => {
  expect(phoneLink('+31 (0)10 123-45 67')).toBe('tel:+31101234567');
});
