import { getComposition } from '@ontslagportaal/contracts';
import { callQuery, useLanguage, useQuery, useSessionUser } from '@ontslagportaal/shared/core';
import { FirmContext, firmQuery, queryClient, shellText } from '@ontslagportaal/shared/host';
import { Box, Failure, Loading } from '@ontslagportaal/shared/ui';
import { type ReactNode, useState } from 'react';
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
  const composition = useQuery({
    ...callQuery(getComposition, {}),
    queryKey: ['site', 'composition'],
    // A tab keeps the versions that it started with.
    staleTime: Number.POSITIVE_INFINITY,
  });
  const hasTexts = useLatest(texts.data);
  const knownFirm = useLatest(firm.data?.data);
  const remotes = composition.data?.data.remotes;

  if (hasTexts && knownFirm && remotes) {
    return (
      <FirmContext value={knownFirm}>
        <Favicon />
        {user && <UserSync key={user.id} />}
        <PortalRoutes remotes={remotes} />
      </FirmContext>
    );
  }

  const retry = () => queryClient.resetQueries({ queryKey: ['site'], predicate: ({ state }) => !state.data });
  const failed = [texts, firm, composition].some(({ isError }) => isError);
  return (
    <Box as="main" pt="15vh">
      {failed ? <Failure whole text={shellText('error.general')} onRetry={retry} /> : <Loading onRetry={retry} />}
    </Box>
  );
}
