import { ApiError } from '@ontslagportaal/shared/core';

/** Puts a 422 at the page's one field: the server's own words for it, or else the fallback. */
export function withFallback(field: string, fallback: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof ApiError) || error.status !== 422) throw error;
    const message = Object.values(error.errors)[0]?.[0] ?? (error.explained ? error.message : fallback);
    throw new ApiError(message, error.status, { [field]: [message] });
  };
}
