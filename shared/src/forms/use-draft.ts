import { type RefObject, useEffect, useRef, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { keepDraft, takeDraft } from '../core/session/drafts.ts';
import { currentState } from '../core/session/session-store.ts';
import { signedOutOnPurpose } from '../core/session/sign-in.ts';

export interface Draft {
  /** The form shows what was typed in it earlier, and not what is stored. */
  readonly restored: boolean;
  /** Set by `Form`: leaving the page keeps nothing of a disposable one. */
  readonly disposable: RefObject<boolean>;
  /** After a save, which can end when the form has left the screen already. */
  readonly forget: () => void;
}

/** The same user finds unsaved text again after leaving its page, and after signing in again when a session expired. */
export function useDraft<Values extends FieldValues>(
  formId: string,
  { getValues, reset }: Pick<UseFormReturn<Values>, 'getValues' | 'reset'>,
  isDirty: boolean,
): Draft {
  const [restored, setRestored] = useState(false);
  const disposable = useRef(false);
  const dirty = useRef(false);
  dirty.current = isDirty;

  useEffect(() => {
    const userId = currentState().user?.id;
    if (!userId) return undefined;
    const { pathname } = location;
    const draft = takeDraft(userId, formId);
    if (draft) {
      reset(draft as Values, { keepDefaultValues: true });
      setRestored(true);
    }

    return () => {
      const signedIn = currentState().user?.id === userId;
      // On the same page, the form was in a dialog that has been cancelled.
      const wanted = signedIn ? location.pathname !== pathname && !disposable.current : !signedOutOnPurpose();
      if (wanted && dirty.current) keepDraft(userId, formId, structuredClone(getValues()));
    };
  }, [formId, getValues, reset]);

  // Once the form equals what is stored, whatever is typed next is new.
  useEffect(() => () => void (isDirty && setRestored(false)), [isDirty]);

  function forget() {
    const userId = currentState().user?.id;
    if (userId) takeDraft(userId, formId);
  }

  return { restored: restored && isDirty, disposable, forget };
}
