import { expect, test } from 'vitest';
import { readListQuery, sortChanges, withChanges } from './list-state.ts';

const read = (search: string) => readListQuery(new URLSearchParams(search));

test.each(['', 'page=0&sort=nope&dir=up', 'page=1.5', 'page=99999999999'])('%j gives the defaults', (search) =>
  expect(read(search)).toEqual({ search: '', sort: 'client_name', dir: 'asc', page: 1 }),
);

test('the active field turns around, and another starts ascending', () => {
  expect(sortChanges(read(''), 'client_name').dir).toBe('desc');
  expect(sortChanges(read('dir=Desc'), 'client_name').dir).toBe('asc');
  expect(sortChanges(read('dir=desc'), 'company_name')).toEqual({ sort: 'company_name', dir: 'asc' });
});

test('a change returns to the first page and keeps the other filters', () => {
  const params = new URLSearchParams('page=3&on_hold=1&search=li');
  expect(withChanges(params, { search: '' }).toString()).toBe('on_hold=1');
  expect(withChanges(params, { page: '4' }).toString()).toBe('page=4&on_hold=1&search=li');
});
