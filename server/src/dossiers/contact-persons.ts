import type { ContactPerson, enteredContactPerson } from '@ontslagportaal/contracts';
import { eq } from 'drizzle-orm';
import type * as z from 'zod/mini';
import { audit } from '../audit/audit.ts';
import type { UserContext } from '../context.ts';
import { transact } from '../database/transact.ts';
import type { Services } from '../services.ts';
import { phoneField } from '../users/phone.ts';
import { lockDossier } from './reach.ts';
import { contactPersons, type DossierRow } from './tables.ts';
import { updateDossier } from './update-dossier.ts';

export function contactPersonsOf({ db }: Services, dossier: DossierRow): Promise<ContactPerson[]> {
  return db
    .select()
    .from(contactPersons)
    .where(eq(contactPersons.dossier_id, dossier.id))
    .orderBy(contactPersons.position);
}

export function replaceContactPersons(
  context: UserContext,
  id: string,
  entered: readonly z.output<typeof enteredContactPerson>[],
): Promise<ContactPerson[]> {
  return transact(context, async (tx) => {
    const dossier = await lockDossier(tx, id);
    const rows = entered.map((person, position) => ({
      ...person,
      phone_number: phoneField(`contact_persons.${position}.phone_number`, person.phone_number),
      dossier_id: id,
      position,
    }));
    await tx.db.delete(contactPersons).where(eq(contactPersons.dossier_id, id));
    if (rows.length > 0) await tx.db.insert(contactPersons).values(rows);
    await audit(tx, id, { type: 'contact-persons-changed' });
    return contactPersonsOf(tx, await updateDossier(tx, dossier));
  });
}
