import { useEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import { mainId } from '../layouts/main.tsx';

/** On a new page, starts at the top and moves the focus there, as a page load would. */
export function useArrival(): void {
  const { pathname } = useLocation();
  const returned = useNavigationType() === NavigationType.Pop;
  const previous = useRef(pathname);

  useEffect(() => {
    if (previous.current === pathname) return;
    previous.current = pathname;
    if (!returned) scrollTo(0, 0);
    // The focus stays on a tab that was just chosen, and on a field that the page has focused.
    const main = document.getElementById(mainId);
    if (!main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
  }, [pathname, returned]);
}
