import { finalizeVsoRequest, type Offer } from '@ontslagportaal/contracts';
import * as z from 'zod/mini';

/** The call's own rules, and the one that needs the firm's packages: one that has variants needs a variant. */
export function wrapUpSchema(offers: readonly Pick<Offer, 'slug' | 'variants'>[]): typeof finalizeVsoRequest.body {
  const hasVariants = (slug: unknown) => offers.some((offer) => offer.slug === slug && offer.variants.length > 0);
  return finalizeVsoRequest.body.check(
    z.refine(({ offer, variant }) => !hasVariants(offer) || Boolean(variant), {
      path: ['variant'],
      error: 'validation.variant',
      when: () => true,
    }),
  );
}
