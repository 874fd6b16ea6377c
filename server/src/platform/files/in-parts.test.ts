import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { inParts } from './in-parts.ts';

const size = 500_000;

test.each([
  [[], [0]],
  [[10, 20], [30]],
  [[100_000, 100_000], [200_000]],
  [[size], [size, 0]],
  [
    [10, 2 * size],
    [size, size, 10],
  ],
])('chunks of %j bytes become parts of %j', async (lengths, expected) => {
  const chunks = lengths.map((length) => randomBytes(length));
  const parts: Buffer[] = [];
  for await (const part of inParts(chunks, size)) parts.push(Buffer.from(part));
  expect(parts.map(({ length }) => length)).toEqual(expected);
  expect(Buffer.concat(parts).equals(Buffer.concat(chunks))).toBe(true);
});

test('a small file does not take the memory of a whole part', async () => {
  const { value } = await inParts([randomBytes(1000)], size).next();
  expect(value.buffer.byteLength).toBeLessThan(size);
});
