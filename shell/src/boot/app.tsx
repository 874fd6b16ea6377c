import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { Router } from 'react-router';
import { ErrorBoundary } from '../remotes/error-boundary.tsx';
import { followPlace, guardedNavigator, shownPlace } from '../routing/guarded-history.ts';
import { Boot } from './boot.tsx';
import { CrashScreen } from './crash-screen.tsx';

export function App(): ReactNode {
  // Never in a transition: the old page would stay usable for a moment, and what is typed in it then is lost.
  const { location, action } = useSyncExternalStore(followPlace, shownPlace);
  const [crash, setCrash] = useState<{ error: unknown }>();
  return (
    <Router location={location} navigationType={action} navigator={guardedNavigator} useTransitions={false}>
      <ErrorBoundary onError={(error) => setCrash({ error })}>
        <Boot />
      </ErrorBoundary>
      {crash && <CrashScreen error={crash.error} />}
    </Router>
  );
}
