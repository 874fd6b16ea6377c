// In memory only: what people type here is too confidential to leave behind in the browser.
const drafts = new Map<string, object>();

/** Holds what was typed in a form that has left the screen unsaved, for the user who typed it. */
export function keepDraft(userId: string, formId: string, values: object): void {
  drafts.set(`${userId} ${formId}`, values);
}

export function takeDraft(userId: string, formId: string): object | undefined {
  const key = `${userId} ${formId}`;
  const draft = drafts.get(key);
  drafts.delete(key);
  return draft;
}

/** While there are any, a page load would lose them. */
export function hasDrafts(): boolean {
  return drafts.size > 0;
}

/** The exception: a message that was sent, and has not arrived, waits in this IndexedDB database. */
export const outboxDatabase: string = 'outbox';

export function forgetDrafts(): void {
  drafts.clear();
  try {
    indexedDB.deleteDatabase(outboxDatabase);
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}
