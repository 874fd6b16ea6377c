import { errorBody } from '@ontslagportaal/contracts';
import { shellText } from '../texts/i18n.ts';

/** A call that failed. Its message is fit to show. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  /** 0 when there was no answer. */
  readonly status: number;
  /** The messages of a 422, per field. */
  readonly errors: Readonly<Record<string, readonly string[]>>;
  /** False when nothing said what went wrong, and the message is the general one. */
  readonly explained: boolean;

  constructor(message?: string, status = 0, errors: Record<string, readonly string[]> = {}) {
    super(message || shellText('error.general'));
    this.status = status;
    this.errors = errors;
    this.explained = Boolean(message);
  }
}

export async function toApiError(response: Response): Promise<ApiError> {
  const body = errorBody.safeParse(await response.json().catch(() => undefined)).data;
  const unexplained = response.status === 401 ? shellText('error.unauthenticated') : undefined;
  return new ApiError(body?.message || unexplained, response.status, body?.errors);
}

/** What to tell the user: the cause if it is known, else the screen's own fallback or a general text. */
export function errorMessage(error: unknown, fallback?: string): string {
  if (!(error instanceof ApiError)) return fallback ?? shellText('error.unexpected');
  return Object.values(error.errors)[0]?.[0] ?? (error.explained ? error.message : (fallback ?? error.message));
}
