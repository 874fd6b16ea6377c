import { expect, test } from 'vitest';
import { isOutdated, keepVersions } from './keep-versions.ts';

const held = [
  { name: 'a', version: '1' },
  { name: 'b', version: '1' },
];

test('a new version changes nothing in a tab, but marks it outdated', () => {
  const fresh = [
    { name: 'a', version: '2' },
    { name: 'b', version: '1' },
  ];
  expect(keepVersions(held, fresh)).toBe(held);
  expect(isOutdated(held, fresh)).toBe(true);
});

test('a remote that is switched on or off comes or goes at once, and needs no page load', () => {
  const fresh = [
    { name: 'a', version: '1' },
    { name: 'c', version: '7' },
  ];
  expect(keepVersions(held, fresh)).toEqual(fresh);
  expect(isOutdated(held, fresh)).toBe(false);
});
