export const leadTypes = ['warm-lead-direct-offer', 'warm-lead-callback', 'cold-lead'] as const;
export type LeadType = (typeof leadTypes)[number];
