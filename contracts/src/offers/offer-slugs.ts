export const offerSlugs = ['start', 'complete', 'extreme'] as const;
export type OfferSlug = (typeof offerSlugs)[number];
