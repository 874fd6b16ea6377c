import { hasDrafts, hasUnsaved } from '@ontslagportaal/shared/host';
import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router';

/** An outdated tab moves on with a full page load, on arriving at a page while it holds nothing that was typed. */
export function useMoveOn(outdated: boolean): void {
  const { pathname } = useLocation();
  const previous = useRef(pathname);
  useEffect(() => {
    const arrived = previous.current !== pathname;
    previous.current = pathname;
    if (arrived && outdated && !hasDrafts() && !hasUnsaved()) location.reload();
  }, [pathname, outdated]);
}
