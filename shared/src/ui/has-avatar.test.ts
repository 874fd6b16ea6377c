import { expect, test } from 'vitest';
import { hasAvatar } from './has-avatar.ts';

test.each([null, undefined, '', ' ', '/storage', '/storage/', 'https://portaal.example.com/storage/'])(
  '%j is no photo',
  (path) => expect(hasAvatar(path)).toBe(false),
);

test('a file under the prefix is a photo', () => expect(hasAvatar('/storage/avatars/a.webp')).toBe(true));
