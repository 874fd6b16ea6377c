import { useSearchParams } from 'react-router';
import { type ListChanges, type ListQuery, readListQuery, withChanges } from './list-state.ts';

export interface List {
  /** Ready for a list call's `query`. */
  readonly query: ListQuery;
  /** For the list's own filters. */
  readonly params: URLSearchParams;
  /** Sets parameters, removes the undefined ones, and returns to the first page. */
  readonly change: (changes: ListChanges, options?: { readonly replace?: boolean }) => void;
}

/** A list's search, sorting, page and filters live in the URL, so they survive a reload and the back button. */
export function useList(): List {
  const [params, setParams] = useSearchParams();
  return {
    query: readListQuery(params),
    params,
    // From the address bar: `params` lags behind it when two changes follow each other closely.
    change: (changes, options) =>
      setParams(withChanges(new URLSearchParams(location.search), changes), { ...options, flushSync: true }),
  };
}
