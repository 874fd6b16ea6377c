/** A signal that aborts with the given one, or after a time. `AbortSignal.any` is too new for older phones. */
export function withDeadline(milliseconds: number, signal?: AbortSignal): AbortSignal {
  const controller = new AbortController();
  for (const source of [signal, AbortSignal.timeout(milliseconds)]) {
    if (source?.aborted) controller.abort(source.reason);
    source?.addEventListener('abort', () => controller.abort(source.reason));
  }
  return controller.signal;
}
