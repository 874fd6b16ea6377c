import { useEffect } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { currentState } from '../core/session/session-store.ts';
import { signedOutOnPurpose } from '../core/session/sign-in.ts';

// In memory only: what people type here is too confidential to leave behind in the browser.
const drafts = new Map<string, FieldValues>();

/** When a session expires under a form, the same user finds what they typed after signing in again. */
export function useDraft<Values extends FieldValues>(
  formId: string,
  { getValues, reset }: Pick<UseFormReturn<Values>, 'getValues' | 'reset'>,
  dirty: { readonly current: boolean },
): void {
  useEffect(() => {
    const userId = currentState().user?.id;
    if (!userId) return undefined;
    const key = `${userId} ${formId}`;
    const draft = drafts.get(key);
    drafts.delete(key);
    if (draft) reset(draft as Values, { keepDefaultValues: true });

    return () => {
      const expired = currentState().user?.id !== userId && !signedOutOnPurpose();
      if (expired && dirty.current) drafts.set(key, structuredClone(getValues()));
    };
  }, [formId, getValues, reset, dirty]);
}
