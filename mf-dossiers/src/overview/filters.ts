import { type StatusSlug, statusGroups, toStatusSlug } from '@ontslagportaal/contracts';

export const flagNames = ['on_hold', 'no_cure', 'closed', 'unread'] as const satisfies string[];
export type FlagName = (typeof flagNames)[number];

export interface Filters {
  readonly statuses: readonly StatusSlug[];
  readonly flags: Partial<Record<FlagName, '1'>>;
}

export function readFilters(params: URLSearchParams): Filters {
  const named = (params.get('statuses') ?? '').split(',').flatMap((name) => toStatusSlug(name) ?? []);
  return {
    statuses: named.length > 0 ? [...new Set(named)] : statusGroups.active,
    flags: Object.fromEntries(flagNames.filter((name) => params.get(name) === '1').map((name) => [name, '1'])),
  };
}

export function sameStatuses(one: readonly StatusSlug[], other: readonly StatusSlug[]): boolean {
  return one.length === other.length && one.every((status) => other.includes(status));
}

/** The first status chosen within a whole group narrows the list to it; further ones are added or taken out. */
export function toggleStatus(chosen: readonly StatusSlug[], status: StatusSlug): readonly StatusSlug[] {
  if (!chosen.every((other) => statusGroups.active.includes(other)) || sameStatuses(chosen, statusGroups.active))
    return [status];
  return chosen.includes(status) ? chosen.filter((other) => other !== status) : [...chosen, status];
}

/** The default stays out of the URL. */
export function statusesParam(statuses: readonly StatusSlug[]): string | undefined {
  return sameStatuses(statuses, statusGroups.active) ? undefined : statuses.join();
}
