import type { User } from '@ontslagportaal/contracts';

/** Only what the header and the route guards need is kept in the browser. */
export type SessionUser = Pick<User, 'id' | 'name' | 'infix' | 'last_name' | 'avatar' | 'roles' | 'permissions'>;

export interface Settings {
  readonly language?: string;
}

/** Stored as JSON under `state` in local storage. Every later release must be able to read it. */
export interface ClientState {
  readonly settings: Settings;
  readonly user?: SessionUser;
  readonly auth?: { readonly token: string };
}

export type Action =
  | { type: 'login'; user: SessionUser; token: string }
  | { type: 'logout' }
  | { type: 'update-user'; user: Partial<SessionUser> }
  | { type: 'settings'; settings: Settings }
  | { type: 'clear' };

export function reduce(state: ClientState, action: Action): ClientState {
  switch (action.type) {
    case 'login':
      return { ...state, user: action.user, auth: { token: action.token } };
    case 'logout':
      return { ...state, user: undefined, auth: undefined };
    case 'update-user': {
      // An answer can arrive after its user has left, or has made way for another.
      const { user } = state;
      return user && (action.user.id ?? user.id) === user.id ? { ...state, user: { ...user, ...action.user } } : state;
    }
    case 'settings':
      return { ...state, settings: { ...state.settings, ...action.settings } };
    case 'clear':
      return { settings: {} };
    default:
      throw new Error(`Unknown action type: ${(action as Action).type}`);
  }
}

export function toSessionUser({ id, name, infix, last_name, avatar, roles, permissions }: User): SessionUser {
  return { id, name, infix, last_name, avatar, roles, permissions };
}

const isObject = (value: unknown) => typeof value === 'object' && value !== null;

/** Whatever is damaged counts as absent. Fields that a newer release wrote are kept. */
export function parseState(json: string | null): ClientState {
  try {
    const { settings, user, auth, ...rest } = JSON.parse(json ?? '{}');
    const signedIn =
      typeof auth?.token === 'string' &&
      typeof user?.id === 'string' &&
      Array.isArray(user.roles) &&
      Array.isArray(user.permissions);
    return { ...rest, settings: isObject(settings) ? settings : {}, ...(signedIn && { user, auth }) };
  } catch {
    return { settings: {} };
  }
}
