import { limits, type SortDirection, type SortField, sortFields } from '@ontslagportaal/contracts';

export interface ListQuery<Field extends SortField = SortField> {
  readonly search: string;
  readonly sort: Field;
  readonly dir: SortDirection;
  readonly page: number;
}

export type ListChanges = Readonly<Record<string, string | undefined>>;

/** What every list sorts on. */
export type CommonField = (typeof sortFields)[number];

/** An address that was edited by hand gives the defaults, not an error. */
export function readListQuery<Own extends SortField = never>(
  params: URLSearchParams,
  ownFields: readonly Own[] = [],
): ListQuery<CommonField | Own> {
  const page = params.get('page') ?? '';
  return {
    search: (params.get('search') ?? '').slice(0, limits.name),
    sort: [...sortFields, ...ownFields].find((field) => field === params.get('sort')) ?? 'client_name',
    dir: params.get('dir')?.toLowerCase() === 'desc' ? 'desc' : 'asc',
    page: /^[1-9]\d{0,5}$/.test(page) ? Number(page) : 1,
  };
}

/** Any change but the page's own leads back to the first page. */
export function withChanges(params: URLSearchParams, changes: ListChanges): URLSearchParams {
  const next = new URLSearchParams(params);
  for (const [name, value] of Object.entries({ page: undefined, ...changes })) {
    if (value) next.set(name, value);
    else next.delete(name);
  }
  return next;
}

/** The active field turns around; another starts ascending. */
export function sortChanges({ sort, dir }: ListQuery, field: SortField): ListChanges {
  return { sort: field, dir: field === sort && dir === 'asc' ? 'desc' : 'asc' };
}
