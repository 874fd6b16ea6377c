import { expect, test } from 'vitest';
import { digitsOnly } from './digits-only.ts';

test('a number shows as it is dialled from the Netherlands', () => {
  expect(['+31612345678', '+32470123456', '010-123 45 67'].map(digitsOnly)).toEqual([
    '0612345678',
    '0032470123456',
    '0101234567',
  ]);
});
