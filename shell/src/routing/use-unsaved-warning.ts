import { hasUnsaved, mayDiscard } from '@ontslagportaal/shared/host';
import { useEffect } from 'react';
import { useBlocker } from 'react-router';

/** Asks before a link, the back button or closing the tab loses what any remote marks as unsaved. */
export function useUnsavedWarning(): void {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => currentLocation.pathname !== nextLocation.pathname && hasUnsaved(),
  );

  useEffect(() => {
    if (blocker.state !== 'blocked') return undefined;
    // After a back button the router first restores the address, which has to finish before it can proceed.
    const timer = setTimeout(() => (mayDiscard() ? blocker.proceed() : blocker.reset()));
    return () => clearTimeout(timer);
  }, [blocker]);

  useEffect(() => {
    const warn = (event: Event) => hasUnsaved() && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, []);
}
