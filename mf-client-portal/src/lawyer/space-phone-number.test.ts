import { expect, test } from 'vitest';
import { spacePhoneNumber } from './space-phone-number.ts';

test.each([
  ['+31612345678', '+31 6 1234 5678'],
  ['+31101234501', '+31 10 123 4501'],
  ['+31182123456', '+31 182 12 3456'],
  ['+318001234', '+318001234'],
  ['+32470123456', '+32470123456'],
  ['010 000 0000', '010 000 0000'],
])('%s reads as %s', (number, spaced) => expect(spacePhoneNumber(number)).toBe(spaced));
