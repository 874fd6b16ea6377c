import type { ComposedRemote, RemoteRoute } from '@ontslagportaal/contracts';
import { paths, useSessionUser } from '@ontslagportaal/shared/core';
import { signedOutOnPurpose } from '@ontslagportaal/shared/host';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { homeOf, mayOpen } from './navigation.ts';

interface Props {
  readonly remotes: readonly ComposedRemote[];
}

function ToLogin(): ReactNode {
  const { pathname, search, hash } = useLocation();
  const state = signedOutOnPurpose() ? undefined : { redirect: pathname + search + hash };
  return <Navigate to={paths.login} state={state} replace />;
}

/** Renders its children, and so downloads their remote, only for a user whom the route admits. */
export function Gate({
  remotes,
  route,
  children,
}: Props & { readonly route: RemoteRoute; readonly children: ReactNode }): ReactNode {
  const user = useSessionUser();
  if (route.permissions === 'public') return children;
  if (!user) return <ToLogin />;
  return mayOpen(user, route) ? children : <Navigate to={homeOf(user, remotes) ?? paths.notFound} replace />;
}

/** For a path that no live remote serves. */
export function Unmatched({ remotes }: Props): ReactNode {
  const user = useSessionUser();
  const { pathname } = useLocation();
  if (pathname !== paths.home) return <Navigate to={paths.notFound} replace />;
  return user ? <Navigate to={homeOf(user, remotes) ?? paths.notFound} replace /> : <ToLogin />;
}
