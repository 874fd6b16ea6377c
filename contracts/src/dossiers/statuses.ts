/** Every status with its order. A case counts as signed above 4. */
export const statusOrder = {
  lead: 1,
  'vso-check': 1,
  'warm-lead': 2,
  'almost-client': 2,
  'offer-chosen': 3,
  proposal: 4,
  'incomplete-case-file': 5,
  'reviewing-documents': 6,
  'negotiation-phase': 7,
  check: 8,
  'ready-for-signing': 9,
  'ready-for-invoicing': 10,
  completed: 11,
} as const;
export type StatusSlug = keyof typeof statusOrder;

export const statusSlugs = Object.keys(statusOrder) as [StatusSlug, ...StatusSlug[]];

export function statusesBetween(first: number, last: number): StatusSlug[] {
  return statusSlugs.filter((slug) => statusOrder[slug] >= first && statusOrder[slug] <= last);
}

export type StatusGroup = 'active' | 'ready-for-invoicing' | 'completed';

/** The groups of the status filter. `active` is the case list's default. */
export const statusGroups: Record<StatusGroup, readonly StatusSlug[]> = {
  active: [
    'lead',
    'vso-check',
    'almost-client',
    'warm-lead',
    'offer-chosen',
    'incomplete-case-file',
    'reviewing-documents',
    'negotiation-phase',
    'check',
    'ready-for-signing',
    'proposal',
  ],
  'ready-for-invoicing': ['ready-for-invoicing'],
  completed: ['completed'],
};

/** The statuses in which the lawyer has something to do. */
export const taskStatuses: readonly StatusSlug[] = [
  'vso-check',
  'warm-lead',
  'reviewing-documents',
  'check',
  'negotiation-phase',
  'ready-for-signing',
];

export function isSigned(status: StatusSlug): boolean {
  return statusOrder[status] > statusOrder.proposal;
}

/** The lawyer's work is done, invoiced or not. */
export function isFinished(status: StatusSlug): boolean {
  return statusOrder[status] >= statusOrder['ready-for-invoicing'];
}

const aliases: Record<string, StatusSlug> = {
  'waiting-for-signing': 'proposal',
  'checking-documents': 'reviewing-documents',
};

/** The status that a filter or a link means: also the two older filter names, and `completed` misspelt. */
export function toStatusSlug(value: string): StatusSlug | undefined {
  if (Object.hasOwn(statusOrder, value)) return value as StatusSlug;
  if (Object.hasOwn(aliases, value)) return aliases[value];
  return /^compl\w+d$/.test(value) ? 'completed' : undefined;
}
