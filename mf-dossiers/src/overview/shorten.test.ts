import { expect, test } from 'vitest';
import { shorten } from './shorten.ts';

test('feedback is cut after 130 characters, and never inside an emoji', () => {
  expect(shorten('a'.repeat(130))).toBe('a'.repeat(130));
  expect(shorten(`${'a'.repeat(129)}🎉b`)).toBe(`${'a'.repeat(129)}🎉…`);
});
