import { expect, test } from 'vitest';
import { readLoginState } from './login-state.ts';

test('keeps what the sign-in pages handed on', () => {
  const state = { email: 'jan@example.com', sentAt: 5, redirect: '/dossiers?page=2#lijst' };
  expect(readLoginState(state)).toMatchObject(state);
});

test.each(['https://example.com', '//example.com', '/\\example.com', '/\t/example.com', 'offerte', '', 7])(
  'leads home in place of %j',
  (redirect) => expect(readLoginState({ redirect }).redirect).toBe('/'),
);

test.each([null, undefined, 'text', { email: 1, sentAt: 'now' }])('takes nothing from %j', (state) => {
  expect(readLoginState(state)).toEqual({ noEmail: false, redirect: '/' });
});

test('an address is missing until one has been entered', () => {
  expect(readLoginState({ noEmail: true }).noEmail).toBe(true);
  expect(readLoginState({ noEmail: true, email: 'jan@example.com' }).noEmail).toBe(false);
});
