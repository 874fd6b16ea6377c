import { rolePermissions } from '@ontslagportaal/contracts';
import { expect, test } from 'vitest';
import { homeOf, isOpenTo, menuOf } from './navigation.ts';

const page = (path, permissions, role?, order?) => ({
  routes: [{ path, module: 'page', layout: 'authenticated', permissions }],
  menu: role ? [{ to: path, label: {}, role, order }] : [],
});
const as = (...roles) => ({ roles, permissions: roles.flatMap((role) => rolePermissions[role] ?? []) });

const remotes = [
  page('/', ['view-dashboard'], 'client', 10),
  page('/dossiers', ['view-files'], 'lawyer', 20),
  page('/aanvragen', ['view-admin', 'view-files'], 'lawyer', 10),
  page('/geheim', ['view-admin'], 'lawyer', 30),
  page('/account', ['view-account']),
  page('/standaard/*', []),
];

test('the first known role decides the menu, which is sorted and holds only what the user may open', () => {
  expect(menuOf(as('intern', 'lawyer', 'client'), remotes).map(({ to }) => to)).toEqual(['/aanvragen', '/dossiers']);
  expect(menuOf(as('intern'), remotes)).toEqual([]);
});

test('a home is the first of the role that a live remote serves', () => {
  expect([as('client'), as('lawyer'), as('admin'), as('intern')].map((user) => homeOf(user, remotes))).toEqual([
    '/',
    '/dossiers',
    '/account',
    undefined,
  ]);
  expect(homeOf(as('admin'), [...remotes, page('/beheer', ['view-admin'])])).toBe('/beheer');
  expect(homeOf({ roles: ['client'], permissions: [] }, remotes)).toBeUndefined();
});

test("a route that names no permission asks for the role's default", () => {
  expect(isOpenTo(as('client'), remotes, '/standaard/a')).toBe(true);
  expect(isOpenTo(as('lawyer'), remotes, '/standaard/a')).toBe(true);
  expect(isOpenTo({ roles: ['client'], permissions: ['menu-item:dossier'] }, remotes, '/standaard/a')).toBe(false);
  expect(isOpenTo(as('intern'), remotes, '/standaard/a')).toBe(false);
});
