import { limits, type SortDirection, type SortField, sortFields } from '@ontslagportaal/contracts';

export interface ListQuery {
  readonly search: string;
  readonly sort: SortField;
  readonly dir: SortDirection;
  readonly page: number;
}

export type ListChanges = Readonly<Record<string, string | undefined>>;

/** An address that was edited by hand gives the defaults, not an error. */
export function readListQuery(params: URLSearchParams): ListQuery {
  const page = params.get('page') ?? '';
  return {
    search: (params.get('search') ?? '').slice(0, limits.name),
    sort: sortFields.find((field) => field === params.get('sort')) ?? 'client_name',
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
