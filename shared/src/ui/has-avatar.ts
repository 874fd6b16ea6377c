import { storagePrefix } from '@ontslagportaal/contracts';

/** An empty path, or the storage prefix with nothing after it, is no photo. */
export function hasAvatar(path: string | null | undefined): path is string {
  return Boolean(path?.trim()) && !`${path}`.replace(/\/?$/, '/').endsWith(storagePrefix);
}
