import { expect, test } from 'vitest';
import { toInstant, toWallClock } from './amsterdam-time.ts';

test.each([
  ['2026-10-24', '09:00', '2026-10-24T07:00:00.000Z'],
  ['2026-10-26', '09:00', '2026-10-26T08:00:00.000Z'],
  ['2026-10-25', '02:30', '2026-10-25T00:30:00.000Z'],
  ['2027-01-01', '00:15', '2026-12-31T23:15:00.000Z'],
])('%s %s in Amsterdam is %s, and back', (date, time, instant) => {
  expect(toInstant(date, time)).toBe(instant);
  expect(toWallClock(instant)).toEqual({ date, time });
});

test.each([
  ['2026-03-29', '02:30'],
  ['2026-02-30', '09:00'],
  ['morgen', '09:00'],
])('%s %s does not exist', (date, time) => expect(toInstant(date, time)).toBeUndefined());
