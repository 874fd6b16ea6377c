import { fullName } from '@ontslagportaal/contracts';
import type { Transaction } from '../database/transact.ts';
import { queueMail } from '../mail/queue-mail.ts';
import { userById } from '../users/find-user.ts';
import type { DossierRow } from './tables.ts';

/** One mail for each lawyer involved, however many cases have moved. Like all mail to staff, it names no client. */
export async function tellOfHandover(tx: Transaction, from: string | null, moved: DossierRow[]): Promise<void> {
  const receivers: string[] = [];
  for (const id of new Set(moved.flatMap(({ lawyer_id }) => lawyer_id ?? []))) {
    const received = moved.filter(({ lawyer_id }) => lawyer_id === id);
    const lawyer = await userById(tx, id);
    const path = received.length === 1 ? `/dossiers/${received[0]?.id}` : '/dossiers';
    await queueMail(tx, lawyer, { name: 'dossiersReceived', values: { count: received.length }, path });
    receivers.push(fullName(lawyer));
  }
  if (!from || moved.length === 0) return;
  const values = { count: moved.length, lawyers: receivers.join(', ') };
  await queueMail(tx, await userById(tx, from), { name: 'dossiersMoved', values, path: '/dossiers' });
}
