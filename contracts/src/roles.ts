export const roles = ['client', 'lawyer', 'admin'] as const;
export type Role = (typeof roles)[number];

export const rolePermissions = {
  client: [
    'access:spa',
    'menu-item:dashboard',
    'menu-item:case',
    'menu-item:documents',
    'menu-item:offer',
    'menu-item:calculation-tools',
    'view-dashboard',
    'view-my-story',
    'view-documents',
    'view-offer',
  ],
  lawyer: [
    'access:spa',
    'menu-item:account',
    'menu-item:dossier',
    'menu-item:feedback',
    'menu-item:tools',
    'view-files',
    'view-feedback',
    'view-account',
  ],
  admin: ['access:spa', 'menu-item:account', 'view-admin', 'view-account'],
} as const satisfies Record<Role, readonly string[]>;
export type Permission = (typeof rolePermissions)[Role][number];

/** Where each role lands: the first of these paths that a live remote serves. */
export const roleHomes: Record<Role, readonly string[]> = {
  client: ['/'],
  lawyer: ['/dossiers'],
  admin: ['/beheer', '/account'],
};

const defaultGate: Record<Role, Permission> = {
  client: 'menu-item:dashboard',
  lawyer: 'menu-item:dossier',
  admin: 'view-admin',
};

export interface Grants {
  readonly roles: readonly string[];
  readonly permissions: readonly string[];
}

/** The first role that this build knows; a newer server may name others. */
export function mainRole(user: Pick<Grants, 'roles'>): Role | undefined {
  return user.roles.find((role): role is Role => (roles as readonly string[]).includes(role));
}

/** One of the required permissions is enough. A gate that names none asks for the role's default. */
export function passesGate(user: Grants, required: readonly string[]): boolean {
  const role = mainRole(user);
  const accepted = required.length > 0 || !role ? required : [defaultGate[role]];
  return accepted.some((permission) => user.permissions.includes(permission));
}
