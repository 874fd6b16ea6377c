import type { UserContext } from '../context.ts';
import { transact } from '../database/transact.ts';
import { fold } from '../dossiers/list-keys.ts';
import { lockDossier } from '../dossiers/reach.ts';
import { invalid } from '../errors.ts';
import { userById } from '../users/find-user.ts';
import { erase } from './erase.ts';

/** The last name guards against a click on the wrong row, so case, accents and the infix do not matter. */
export function eraseOnRequest(context: UserContext, id: string, typedName: string): Promise<void> {
  return transact(context, async (tx) => {
    const dossier = await lockDossier(tx, id);
    const { infix, last_name } = await userById(tx, dossier.client_id);
    if (![last_name, `${infix ?? ''} ${last_name}`].map(fold).includes(fold(typedName)))
      throw invalid('last_name', 'error.otherLastName');
    await erase(tx, dossier, 'request');
  });
}
