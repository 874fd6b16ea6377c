import { finalizeVsoRequest, type LeadType, leadTypes, listOffers, type VsoRequest } from '@ontslagportaal/contracts';
import { callQuery, formatEuros, save, useQuery } from '@ontslagportaal/shared/core';
import { FormDialog } from '@ontslagportaal/shared/dialogs';
import { RadioField, SelectField, TextareaField, useSchemaForm } from '@ontslagportaal/shared/forms';
import { QueryView, Text } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { wrapUpSchema } from './wrap-up-schema.ts';

export interface WrapUpProps {
  readonly request: VsoRequest;
  readonly onClose: () => void;
  readonly onDone: (message: string) => void;
}

// No lead type is chosen for the user; the schema refuses the empty one.
const blank = { summary: '', lead_type: '' as LeadType, offer: null, variant: null };

export function WrapUpForm({ request, onClose, onDone }: WrapUpProps): ReactNode {
  const t = useTexts();
  const offers = useQuery(callQuery(listOffers, { query: { show_on_vso_finalization: '1' } }));
  const form = useSchemaForm({
    id: `wrap-up ${request.id}`,
    schema: wrapUpSchema(offers.data?.data ?? []),
    values: blank,
    submit: ({ offer, variant, ...body }) =>
      save(finalizeVsoRequest, {
        params: { id: request.id },
        body: { ...body, ...(offer && { offer }), ...(variant && { variant }) },
      }),
    onSaved({ message }) {
      onClose();
      onDone(message || t('wrapUp.done'));
    },
    failure: t('wrapUp.failed'),
  });
  const [leadType, offerSlug] = form.fields.watch(['lead_type', 'offer']);

  function clear(...names: ('offer' | 'variant')[]) {
    for (const name of names) form.fields.setValue(name, null);
    form.fields.clearErrors(names);
  }

  return (
    <FormDialog form={form} title={t('wrapUp.title', { name: request.client_full_name })} onClose={onClose}>
      <Text fontSize="sm" color="fg.muted" mt="-2">
        {t('wrapUp.step', { step: 2 })}
      </Text>
      <TextareaField
        form={form}
        name="summary"
        label={t('wrapUp.summary')}
        placeholder={t('wrapUp.summaryPlaceholder')}
        required
        data-autofocus
      />
      <RadioField
        form={form}
        name="lead_type"
        label={t('wrapUp.leadType')}
        required
        options={leadTypes.map((value) => ({ value, label: t(`leadType.${value}`) }))}
        onChosen={() => clear('offer', 'variant')}
      />
      {leadType === 'warm-lead-direct-offer' && (
        <QueryView
          query={offers}
          minH="8rem"
          loadingText={t('wrapUp.offersLoading')}
          errorTitle={t('wrapUp.offersFailed')}
        >
          {({ data }) => {
            const variants = data.find(({ slug }) => slug === offerSlug)?.variants ?? [];
            return (
              <>
                <RadioField
                  form={form}
                  name="offer"
                  label={t('wrapUp.offer')}
                  required
                  options={data.map(({ slug, display_name }) => ({ value: slug, label: display_name }))}
                  onChosen={() => clear('variant')}
                />
                {variants.length > 0 && (
                  <SelectField
                    form={form}
                    name="variant"
                    label={t('wrapUp.variant')}
                    required
                    placeholder={t('wrapUp.variantPlaceholder')}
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
      )}
    </FormDialog>
  );
}
