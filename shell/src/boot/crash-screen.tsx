import { Box, Failure, usePageTitle } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';

/** For a fault in the shell itself. One in a remote stays inside the layout. */
export function CrashScreen({ error }: { readonly error: unknown }): ReactNode {
  const t = useTexts();
  usePageTitle(t('crash.title'));
  return (
    <Box as="main" pt="15vh">
      <Failure
        whole
        title={t('crash.title')}
        text={error instanceof Error ? error.message : String(error)}
        onRetry={() => location.reload()}
      />
    </Box>
  );
}
