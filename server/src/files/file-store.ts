import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';

export interface FileStore {
  /** All or nothing, and on disk once it resolves. It replaces what the key held. */
  put(key: string, content: Readable | Uint8Array): Promise<void>;
  /** Null when the key holds nothing. The caller reads the stream to its end or destroys it. */
  open(key: string): Promise<Readable | null>;
  /** A key that holds nothing is not an error. */
  delete(key: string): Promise<void>;
}

/** A fresh key that cannot be guessed and says nothing about its file. */
export function newFileKey(folder: 'documents' | 'previews' | 'avatars'): string {
  return `${folder}/${randomUUID()}`;
}

export function isFileKey(key: string): boolean {
  return key.length <= 1000 && key.split('/').every((part) => /^[\w@~+-][\w@~+.-]{0,254}$/.test(part));
}
