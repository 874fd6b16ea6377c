import type { updateEmployer } from '@ontslagportaal/contracts';
import type * as z from 'zod/mini';
import { audit } from '../audit/audit.ts';
import type { UserContext } from '../context.ts';
import { transact } from '../database/transact.ts';
import { userById } from '../users/find-user.ts';
import { phoneField } from '../users/phone.ts';
import { advanceIfComplete } from './completeness.ts';
import { listKeys } from './list-keys.ts';
import { lockDossier } from './reach.ts';
import type { DossierRow } from './tables.ts';
import { updateDossier } from './update-dossier.ts';

export function changeEmployer(
  context: UserContext,
  id: string,
  fields: z.output<typeof updateEmployer.body>,
): Promise<DossierRow> {
  return transact(context, async (tx) => {
    const dossier = await lockDossier(tx, id);
    const { company_name = dossier.company_name } = fields;
    const changed = await updateDossier(tx, dossier, {
      ...fields,
      contact_phone_number: phoneField('contact_phone_number', fields.contact_phone_number),
      ...listKeys(await userById(tx, dossier.client_id), company_name),
    });
    await audit(tx, id, { type: 'employer-changed', fields: Object.keys(fields) });
    return advanceIfComplete(tx, changed);
  });
}
