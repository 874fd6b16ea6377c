import { hasUnsaved, mayDiscard } from '@ontslagportaal/shared/host';
import {
  UNSAFE_createBrowserHistory as createBrowserHistory,
  type Location,
  NavigationType,
  type Navigator,
  resolvePath,
  type To,
} from 'react-router';

export interface Place {
  readonly location: Location;
  readonly action: NavigationType;
}

// React Router's own blocker needs its data router, which would add a tenth to the first load.
const history = createBrowserHistory({ v5Compat: true });
const listeners = new Set<() => void>();
let shown: Place = { location: history.location, action: history.action };

const leaves = (to: To) => resolvePath(to, shown.location.pathname).pathname !== shown.location.pathname;

history.listen(({ location, action, delta }) => {
  // The back button cannot be refused, only undone.
  if (action === NavigationType.Pop && delta && leaves(location) && !mayDiscard()) return history.go(-delta);
  shown = { location, action };
  for (const listener of listeners) listener();
});

addEventListener('beforeunload', (event) => hasUnsaved() && event.preventDefault());

function guarded(move: typeof history.push): Navigator['push'] {
  return (to, state) => {
    if (!leaves(to) || !hasUnsaved()) return move(to, state);
    // A form that has just been saved gets the time to drop its mark.
    setTimeout(() => mayDiscard() && move(to, state));
  };
}

/** Asks before a link, the back button or closing the tab loses what any remote marks as unsaved. */
export const guardedNavigator: Navigator = {
  createHref: history.createHref,
  encodeLocation: history.encodeLocation,
  go: history.go,
  push: guarded(history.push),
  replace: guarded(history.replace),
};

export function shownPlace(): Place {
  return shown;
}

export function followPlace(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
