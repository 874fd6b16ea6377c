import { chooseOffer, type Dossier, isSigned, listOffers, type OfferSlug } from '@ontslagportaal/contracts';
import { callQuery, formatEuros, save, useQuery } from '@ontslagportaal/shared/core';
import { FormDialog } from '@ontslagportaal/shared/dialogs';
import { RadioField, SelectField, useSchemaForm } from '@ontslagportaal/shared/forms';
import { QueryView, Text } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';

interface Props {
  readonly dossier: Dossier;
  readonly onClose: () => void;
  readonly onSent: () => void;
}

export function OfferDialog({ dossier, onClose, onSent }: Props): ReactNode {
  const t = useTexts();
  const offers = useQuery(callQuery(listOffers, {}));
  const form = useSchemaForm({
    id: `offer ${dossier.id}`,
    schema: chooseOffer.body,
    values: { offer: dossier.offer?.slug ?? ('' as OfferSlug), variant: dossier.offer?.variant?.slug ?? null },
    submit: (body) => save(chooseOffer, { params: { id: dossier.id }, body }),
    onSaved() {
      onClose();
      onSent();
    },
  });
  const chosen = form.fields.watch('offer');

  return (
    <FormDialog form={form} title={t('offer.choose')} submitLabel={t('offer.send')} onClose={onClose}>
      <Text color="fg.muted">{t(isSigned(dossier.status.slug) ? 'offer.introSigned' : 'offer.intro')}</Text>
      <QueryView query={offers} minH="8rem" loadingText={t('offer.loading')} errorTitle={t('offer.failed')}>
        {({ data }) => {
          const variants = data.find(({ slug }) => slug === chosen)?.variants ?? [];
          return (
            <>
              <RadioField
                form={form}
                name="offer"
                label={t('column.offer')}
                options={data.map(({ slug, display_name }) => ({ value: slug, label: display_name }))}
                onChosen={() => form.fields.setValue('variant', null)}
              />
              {variants.length > 0 && (
                <SelectField
                  form={form}
                  name="variant"
                  label={t('offer.variant')}
                  placeholder={t('offer.standard')}
                  options={variants.map(({ slug, display_name, price }) => ({
                    value: slug,
                    label: `${display_name} (${formatEuros(price)})`,
                  }))}
                />
              )}
            </>
          );
        }}
      </QueryView>
    </FormDialog>
  );
}
