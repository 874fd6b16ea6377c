import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { type Action, type ClientState, parseState, reduce, type SessionUser } from './client-state.ts';

const storageKey = 'state';

export const useClientState: UseBoundStore<StoreApi<ClientState>> = create<ClientState>(() => ({ settings: {} }));

let lastSeen: string | null | undefined;

/**
 * Storage is the truth and the store a view of it. Reading it before each use means that a tab which slept
 * through a logout can neither send the old token nor write it back.
 */
export function currentState(): ClientState {
  try {
    const stored = localStorage.getItem(storageKey);
    if (stored !== lastSeen) {
      lastSeen = stored;
      useClientState.setState(parseState(stored), true);
    }
  } catch {
    // Storage is blocked: the session lives in this tab alone.
  }
  return useClientState.getState();
}

export function dispatch(action: Action): void {
  const next = reduce(currentState(), action);
  try {
    const json = JSON.stringify(next);
    localStorage.setItem(storageKey, json);
    lastSeen = json;
  } catch {
    // Storage is blocked or full: the session lives in this tab alone.
  }
  useClientState.setState(next, true);
}

/** Loads the stored state and follows what other tabs do to it. */
export function followStorage(): void {
  currentState();
  // Storage that is cleared from this very tab fires no storage event.
  for (const event of ['storage', 'focus', 'pageshow', 'visibilitychange']) addEventListener(event, currentState);
}

/** The signed-in user as the header knows them. `userQuery()` has the whole profile. */
export function useSessionUser(): SessionUser | undefined {
  return useClientState((state) => state.user);
}
