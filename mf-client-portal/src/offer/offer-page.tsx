import { listOffers } from '@ontslagportaal/contracts';
import { callQuery, useQuery } from '@ontslagportaal/shared/core';
import { Page, QueryView } from '@ontslagportaal/shared/ui';
import { type ReactNode, useState } from 'react';
import { WithDossier } from '../my-dossier.tsx';
import { useTexts } from '../texts.ts';
import { ChosenOffer } from './chosen-offer.tsx';
import { PackageChoice } from './package-choice.tsx';

export default function OfferPage(): ReactNode {
  const t = useTexts();
  const offers = useQuery(callQuery(listOffers, {}));
  const [reconsidering, setReconsidering] = useState(false);
  return (
    <Page title={t('offer.title')} heading={t('offer.heading')}>
      <WithDossier>
        {(dossier) => (
          <QueryView query={offers} minH="30rem" loadingText={t('offer.loading')} errorTitle={t('offer.failed')}>
            {({ data }) => {
              const chosen = data.find(({ slug }) => slug === dossier.offer?.slug);
              return chosen && !reconsidering ? (
                <ChosenOffer dossier={dossier} offer={chosen} onReconsider={() => setReconsidering(true)} />
              ) : (
                <PackageChoice dossier={dossier} offers={data} onDone={() => setReconsidering(false)} />
              );
            }}
          </QueryView>
        )}
      </WithDossier>
    </Page>
  );
}
