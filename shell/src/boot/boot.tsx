import { useLanguage, useQuery, useSessionUser } from '@ontslagportaal/shared/core';
import { FirmContext, firmQuery, queryClient, shellText } from '@ontslagportaal/shared/host';
import { Box, Failure, Loading } from '@ontslagportaal/shared/ui';
import { type ReactNode, useState } from 'react';
import { LocalRemoteBanner } from '../composition/local-remote-banner.tsx';
import { useComposition } from '../composition/use-composition.ts';
import { shellTexts, textsQuery } from '../language/load-texts.ts';
import { Favicon } from '../layouts/logo.tsx';
import { PortalRoutes } from '../routing/portal-routes.tsx';
import { UserSync } from '../session/user-sync.tsx';

/** The last value that was there. A later failure must not take the page, and what is typed in it, away. */
function useLatest<Value>(value: Value | undefined): Value | undefined {
  const [latest, setLatest] = useState(value);
  if (value !== undefined && value !== latest) setLatest(value);
  return value ?? latest;
}

/** Fetches what every page needs, side by side, and shows the portal once it has all three. */
export function Boot(): ReactNode {
  const language = useLanguage();
  const user = useSessionUser();
  const texts = useQuery(textsQuery(shellTexts, language));
  const firm = useQuery(firmQuery(language));
  const { composition, isError } = useComposition();
  const hasTexts = useLatest(texts.data);
  const knownFirm = useLatest(firm.data?.data);

  if (hasTexts && knownFirm && composition) {
    return (
      <FirmContext value={knownFirm}>
        <Favicon />
        {user && <UserSync key={user.id} />}
        <PortalRoutes {...composition} />
        {composition.local && <LocalRemoteBanner {...composition.local} />}
      </FirmContext>
    );
  }

  const retry = () => queryClient.resetQueries({ predicate: ({ state }) => !state.data });
  return (
    <Box as="main" pt="15vh">
      {isError || texts.isError || firm.isError ? (
        <Failure whole text={shellText('error.general')} onRetry={retry} />
      ) : (
        <Loading onRetry={retry} />
      )}
    </Box>
  );
}
