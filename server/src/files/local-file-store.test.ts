import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { scratchStore } from './testing/scratch.ts';

test('keeps bytes and streams under a key until they are deleted', async () => {
  const { files, read, stored } = scratchStore();
  await files.put('remotes/mf-auth/1.0.0+a/vendors~main.js', Buffer.from('one'));
  await files.put('b', Readable.from([Buffer.from('t'), Buffer.from('wo')]));
  expect(String(await read('remotes/mf-auth/1.0.0+a/vendors~main.js'))).toBe('one');
  expect(String(await read('b'))).toBe('two');

  await files.delete('b');
  await files.delete('b');
  expect(stored()).toEqual(['vendors~main.js']);
});

test.each(['missing', 'folder', 'folder/file/below'])('%s holds nothing', async (key) => {
  const { files } = scratchStore();
  await files.put('folder/file', Buffer.from('x'));
  expect(await files.open(key)).toBeNull();
});

test('a write that breaks off leaves the old content and nothing else', async () => {
  const { files, read, stored } = scratchStore();
  await files.put('a', Buffer.from('old'));
  async function* broken() {
    yield Buffer.from('half');
    throw new Error('gone');
  }
  await expect(files.put('a', Readable.from(broken()))).rejects.toThrow('gone');
  expect(String(await read('a'))).toBe('old');
  expect(stored()).toEqual(['a']);
});

test.each(['../a', '/a', 'a/../b', 'a\\b', '', '.hidden'])('%j is no key', async (key) => {
  const { files } = scratchStore();
  await expect(files.put(key, Buffer.from('x'))).rejects.toThrow('Not a file key');
  expect(await files.open(key)).toBeNull();
});
