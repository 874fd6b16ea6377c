import {
  type ComposedRemote,
  type Grants,
  type MenuEntry,
  mainRole,
  passesGate,
  type RemoteRoute,
  roleHomes,
} from '@ontslagportaal/contracts';
import { matchRoutes } from 'react-router';

type Described = Pick<ComposedRemote, 'routes' | 'menu'>;

export function mayOpen(user: Grants, { permissions }: RemoteRoute): boolean {
  return permissions === 'public' || passesGate(user, permissions);
}

/** Whether a live remote serves this path, and lets this user in. */
export function isOpenTo(user: Grants, remotes: readonly Described[], path: string): boolean {
  const routes = remotes.flatMap((remote) => remote.routes);
  const route = matchRoutes(routes, path)?.[0]?.route;
  return route !== undefined && mayOpen(user, route);
}

/** Undefined without a known role, or while the remote with that role's home is off. */
export function homeOf(user: Grants, remotes: readonly Described[]): string | undefined {
  const role = mainRole(user);
  return role && roleHomes[role].find((path) => isOpenTo(user, remotes, path));
}

export function menuOf(user: Grants, remotes: readonly Described[]): MenuEntry[] {
  const role = mainRole(user);
  return remotes
    .flatMap((remote) => remote.menu)
    .filter((entry) => entry.role === role && isOpenTo(user, remotes, entry.to))
    .sort((one, other) => one.order - other.order);
}
