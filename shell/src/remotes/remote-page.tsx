import type { ComposedRemote, FailureKind, RemoteRoute, ServedRelease } from '@ontslagportaal/contracts';
import { I18nextProvider, i18n } from '@ontslagportaal/shared/host';
import { Failure, Loading, usePageTitle } from '@ontslagportaal/shared/ui';
import { type ReactNode, Suspense, useState } from 'react';
import { useTexts } from '../texts.ts';
import { ErrorBoundary } from './error-boundary.tsx';
import { reportFailure } from './report-failure.ts';
import { forgetRelease, namespaceOf, useRemotePage } from './use-remote-page.ts';

interface Fault {
  readonly kind: FailureKind;
  readonly error: unknown;
}

/** The releases that this tab has given up on for their fallback. */
const abandoned = new Set<string>();

/** Mounts every remote: with a time limit, an error boundary, the previous version to fall back on, and a retry. */
export function RemotePage({
  remote,
  route,
}: {
  readonly remote: ComposedRemote;
  readonly route: RemoteRoute;
}): ReactNode {
  const [attempt, setAttempt] = useState(0);
  const [fault, setFault] = useState<Fault>();
  const [fellBack, setFellBack] = useState(abandoned.has(remote.base));
  const { fallback } = remote;
  const olderRoute = fallback?.routes.find(({ path }) => path === route.path);
  const [release, { module }] = fellBack && fallback && olderRoute ? [fallback, olderRoute] : [remote, route];

  function handleFault(failure: Fault) {
    reportFailure(release, failure.kind, failure.error);
    void forgetRelease(release);
    const canFallBack = release === remote && olderRoute !== undefined;
    abandoned[canFallBack ? 'add' : 'delete'](remote.base);
    if (canFallBack) setFellBack(true);
    else setFault(failure);
  }

  async function retry() {
    await forgetRelease(release);
    abandoned.delete(remote.base);
    setFellBack(false);
    setFault(undefined);
    setAttempt((previous) => previous + 1);
  }

  if (fault) return <RemoteFailure fault={fault} onRetry={retry} />;
  return (
    <Release
      key={`${attempt} ${release.base}`}
      release={release}
      module={module}
      onFault={handleFault}
      onRetry={retry}
    />
  );
}

interface ReleaseProps {
  readonly release: ServedRelease;
  readonly module: string;
  readonly onFault: (fault: Fault) => void;
  readonly onRetry: () => void;
}

function Release({ release, module, onFault, onRetry }: ReleaseProps): ReactNode {
  const Page = useRemotePage(release, module, (error) => onFault({ kind: 'load', error }));
  const loading = <Loading onRetry={onRetry} />;
  if (!Page) return loading;
  return (
    <ErrorBoundary onError={(error) => onFault({ kind: 'crash', error })}>
      <I18nextProvider i18n={i18n} defaultNS={namespaceOf(release)}>
        <Suspense fallback={loading}>
          <Page />
        </Suspense>
      </I18nextProvider>
    </ErrorBoundary>
  );
}

function RemoteFailure({
  fault: { kind, error },
  onRetry,
}: {
  readonly fault: Fault;
  readonly onRetry: () => void;
}): ReactNode {
  const t = useTexts();
  const title = t(kind === 'load' ? 'remote.loadTitle' : 'crash.title');
  const crashText = error instanceof Error ? error.message : String(error);
  usePageTitle(title);
  return <Failure whole title={title} text={kind === 'load' ? t('remote.loadText') : crashText} onRetry={onRetry} />;
}
