import { rolePermissions, type User } from '@ontslagportaal/contracts';
import type { UserContext } from '../context.ts';
import { dossierTitle } from '../dossiers/present-summary.ts';
import { findOwnDossier } from '../dossiers/reach.ts';
import { pendingEmail } from './email-change.ts';
import { presentPerson } from './present-person.ts';
import type { UserRow } from './tables.ts';

/** The signed-in user, as they are now if the call has changed them. */
export async function presentUser(context: UserContext, user: UserRow = context.user): Promise<User> {
  const dossier = await findOwnDossier(context);
  return {
    ...presentPerson(user),
    // Notes are for staff, and only a client has a case.
    case: dossier ? { id: dossier.id, title: dossierTitle(context, user), notes: null } : null,
    roles: [user.role],
    permissions: [...rolePermissions[user.role]],
    pending_email: (await pendingEmail(context)) ?? null,
    email_confirmed: context.user.token.email_confirmed,
  };
}
