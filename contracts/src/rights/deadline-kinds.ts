/** The bedenktermijn, and the vervaltermijnen to contest a dismissal and to claim the transitievergoeding. */
export const deadlineKinds = ['reflection', 'contest', 'claim'] as const;
export type DeadlineKind = (typeof deadlineKinds)[number];
