import { expect, test } from 'vitest';
import { parseState, reduce } from './client-state.ts';

const user = {
  id: '1',
  name: 'Jan',
  infix: 'de',
  last_name: 'Vries',
  avatar: null,
  roles: ['client'],
  permissions: [],
};
const signedIn = { settings: { language: 'en-US' }, user, auth: { token: 'abc' } };

test('login stores user and token, and logout clears both but keeps the settings', () => {
  expect(reduce({ settings: { language: 'en-US' } }, { type: 'login', user, token: 'abc' })).toEqual(signedIn);
  expect(reduce(signedIn, { type: 'logout' })).toEqual({ settings: { language: 'en-US' } });
});

test('update-user and settings merge', () => {
  expect(reduce(signedIn, { type: 'update-user', user: { name: 'Johan' } }).user).toEqual({ ...user, name: 'Johan' });
  expect(reduce(signedIn, { type: 'settings', settings: { other: 1 } }).settings).toEqual({
    language: 'en-US',
    other: 1,
  });
});

test('a late update neither brings a user back nor changes the next one', () => {
  expect(reduce({ settings: {} }, { type: 'update-user', user })).toEqual({ settings: {} });
  expect(reduce(signedIn, { type: 'update-user', user: { id: '2', name: 'Li' } })).toEqual(signedIn);
});

test('clear leaves empty settings, and an unknown action is an error', () => {
  expect(reduce(signedIn, { type: 'clear' })).toEqual({ settings: {} });
  expect(() => reduce(signedIn, { type: 'other' })).toThrow('Unknown action type: other');
});

test('the stored format opens whole, with fields that a newer release added', () => {
  const stored =
    '{"settings":{"language":"en-US"},"user":{"id":"1","name":"Jan","infix":"de","last_name":"Vries","avatar":null,"roles":["client"],"permissions":[]},"auth":{"token":"abc"},"later":true}';
  expect(parseState(stored)).toEqual({ ...signedIn, later: true });
});

test.each([
  null,
  '',
  'null',
  '42',
  '{',
  '{"settings":7}',
  '{"auth":{"token":"abc"}}',
  '{"auth":{"token":"abc"},"user":{"id":"1"}}',
])('damaged state %j counts as signed out', (stored) => expect(parseState(stored)).toEqual({ settings: {} }));
