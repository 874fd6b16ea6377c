const smallFile = 128 * 2 ** 10;

/**
 * Cuts content into parts of `size` bytes and a last one that is shorter, perhaps empty. All parts are one piece of
 * memory, so use each before asking for the next.
 */
export async function* inParts(
  content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  size: number,
): AsyncGenerator<Buffer> {
  // V8 counts a buffer in full, written or not. A whole part for each small file would keep its collector busy.
  let part = Buffer.allocUnsafeSlow(Math.min(size, smallFile));
  let filled = 0;
  for await (const chunk of content) {
    for (let offset = 0; offset < chunk.length; ) {
      const piece = chunk.subarray(offset, offset + size - filled);
      if (filled + piece.length > part.length) part = Buffer.concat([part], size);
      part.set(piece, filled);
      offset += piece.length;
      filled += piece.length;
      if (filled < size) continue;
      yield part;
      filled = 0;
    }
  }
  yield part.subarray(0, filled);
}
