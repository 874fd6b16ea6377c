import type { ComposedRemote } from '@ontslagportaal/contracts';
import { I18nextProvider, i18n } from '@ontslagportaal/shared/host';
import { Failure, Loading, usePageTitle } from '@ontslagportaal/shared/ui';
import { type ReactNode, Suspense, useState } from 'react';
import { useTexts } from '../texts.ts';
import { ErrorBoundary } from './error-boundary.tsx';
import { forgetRemote, useRemotePage } from './use-remote-page.ts';

interface Props {
  readonly remote: ComposedRemote;
  readonly module: string;
}

/** Mounts every remote: with a time limit, an error boundary, a way to try again, and its own translations. */
export function RemotePage(props: Props): ReactNode {
  const [attempt, setAttempt] = useState(0);
  async function retry() {
    await forgetRemote(props.remote);
    setAttempt((previous) => previous + 1);
  }
  return <Attempt key={attempt} {...props} onRetry={retry} />;
}

function Attempt({ remote, module, onRetry }: Props & { readonly onRetry: () => void }): ReactNode {
  const t = useTexts();
  const { Page, failed } = useRemotePage(remote, module);
  const loading = <Loading onRetry={onRetry} />;
  if (failed) return <RemoteFailure title={t('remote.loadTitle')} text={t('remote.loadText')} onRetry={onRetry} />;
  if (!Page) return loading;

  const crashed = (error: unknown) => (
    <RemoteFailure
      title={t('crash.title')}
      text={error instanceof Error ? error.message : String(error)}
      onRetry={onRetry}
    />
  );
  return (
    <ErrorBoundary fallback={crashed}>
      <I18nextProvider i18n={i18n} defaultNS={remote.name}>
        <Suspense fallback={loading}>
          <Page />
        </Suspense>
      </I18nextProvider>
    </ErrorBoundary>
  );
}

function RemoteFailure(props: {
  readonly title: string;
  readonly text: string;
  readonly onRetry: () => void;
}): ReactNode {
  usePageTitle(props.title);
  return <Failure whole {...props} />;
}
