import { chooseOffer, type Dossier, type Offer, type OfferSlug } from '@ontslagportaal/contracts';
import { save, useAction } from '@ontslagportaal/shared/core';
import { Badge, Button, ErrorAlert, Grid, Text } from '@ontslagportaal/shared/ui';
import { type ReactNode, useState } from 'react';
import { ClosedAlert } from '../closed-alert.tsx';
import { useTexts } from '../texts.ts';
import { PackageCard } from './package-card.tsx';

interface Props {
  readonly dossier: Dossier;
  readonly offers: readonly Offer[];
  readonly onDone: () => void;
}

export function PackageChoice({ dossier, offers, onDone }: Props): ReactNode {
  const t = useTexts();
  const [clicked, setClicked] = useState<OfferSlug>();
  const request = useAction(async (offer: OfferSlug) => {
    await save(chooseOffer, { params: { id: dossier.id }, body: { offer } });
    onDone();
    // On a phone the third card lies far below what takes its place.
    scrollTo(0, 0);
  });

  return (
    <>
      {dossier.closed_at ? (
        <ClosedAlert closedAt={dossier.closed_at} />
      ) : (
        <Text color="fg.muted" mt="-4" maxW="prose">
          {t('offer.intro')}
        </Text>
      )}
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: `repeat(${offers.length}, minmax(0, 1fr))` }} gap="5">
        {offers.map((offer) => (
          <PackageCard
            key={offer.slug}
            offer={offer}
            highlighted={offer.most_chosen}
            badge={offer.most_chosen && <Badge tone="accent">{t('offer.mostChosen')}</Badge>}
          >
            {offer.availability_note && (
              <Text fontSize="sm" fontWeight="medium" color="accent.fg">
                {offer.availability_note}
              </Text>
            )}
            {clicked === offer.slug && <ErrorAlert error={request.error} />}
            {offer.slug === dossier.offer?.slug ? (
              <Button variant="outline" disabled={request.pending} onClick={onDone}>
                {t('offer.keep')}
              </Button>
            ) : (
              <Button
                variant={offer.most_chosen ? 'accent' : 'primary'}
                busyText={t('offer.processing')}
                disabled={Boolean(dossier.closed_at) || (request.pending && clicked !== offer.slug)}
                onClick={() => {
                  setClicked(offer.slug);
                  return request.run(offer.slug);
                }}
              >
                {t('offer.request')}
              </Button>
            )}
          </PackageCard>
        ))}
      </Grid>
    </>
  );
}
