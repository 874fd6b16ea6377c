import { statusGroups } from '@ontslagportaal/contracts';
import { expect, test } from 'vitest';
import { readFilters, statusesParam, toggleStatus } from './filters.ts';

const read = (search: string) => readFilters(new URLSearchParams(search));

test('without a known status the filter is the active group, which stays out of the URL', () => {
  expect(read('statuses=nope&on_hold=0')).toEqual({ statuses: statusGroups.active, flags: {} });
  expect(statusesParam([...statusGroups.active].reverse())).toBeUndefined();
});

test('other names of a status mean that status', () => {
  expect(read('statuses=waiting-for-signing,checking-documents,compleeted,proposal').statuses).toEqual([
    'proposal',
    'reviewing-documents',
    'completed',
  ]);
});

test('the first status narrows its group, and further ones are added or taken out', () => {
  expect(toggleStatus(statusGroups.active, 'check')).toEqual(['check']);
  expect(toggleStatus(['check'], 'lead')).toEqual(['check', 'lead']);
  expect(toggleStatus(['check', 'lead'], 'check')).toEqual(['lead']);
});
