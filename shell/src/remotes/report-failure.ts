import { type FailureKind, reportRemoteFailure, type ServedRelease } from '@ontslagportaal/contracts';
import { send } from '@ontslagportaal/shared/core';

const reported = new Set<string>();

/** Once per tab. The error itself stays in the console: its text could hold what the user was looking at. */
export function reportFailure({ name, version }: ServedRelease, kind: FailureKind, error: unknown): void {
  console.warn(`${name} ${version} failed`, error);
  const key = [name, version, kind].join();
  if (reported.has(key)) return;
  reported.add(key);
  send(reportRemoteFailure, { params: { name }, body: { version, kind } }).catch(() => reported.delete(key));
}
