// Part of the shared API, loaded on demand. A name that is exported here stays, and keeps its meaning.
export { DataList, type SortOption } from './data-list.tsx';
export type { Column } from './data-table.tsx';
export { Pagination } from './pagination.tsx';
export { SearchBox } from './search-box.tsx';
export { type List, useList } from './use-list.ts';
