import type { ComposedRemote } from '@ontslagportaal/contracts';
import { useMemo, useState } from 'react';
import { useLocation } from 'react-router';

/** The remotes that have routes. One that is switched off keeps them until the user leaves the page they are on. */
export function useRoutable(remotes: readonly ComposedRemote[], userId: string | undefined): readonly ComposedRemote[] {
  const visit = `${userId} ${useLocation().pathname}`;
  const [arrival, setArrival] = useState({ visit, remotes });
  if (arrival.visit !== visit) setArrival({ visit, remotes });
  const before = arrival.visit === visit ? arrival.remotes : remotes;
  return useMemo(
    () => [...remotes, ...before.filter(({ name }) => !remotes.some((remote) => remote.name === name))],
    [remotes, before],
  );
}
