import { staffRoles } from '@ontslagportaal/contracts';
import { and, eq, gt, inArray, isNotNull, isNull, lte, notExists, or, type SQL, sql } from 'drizzle-orm';
import { vsoRequests } from '../../features/intake/tables.ts';
import { ago, day } from '../../platform/clock.ts';
import { transact } from '../../platform/database/transact.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import type { Services } from '../../platform/services.ts';
import { isPresent } from '../absences/stand-in.ts';
import { users } from '../users/tables.ts';
import { ensureLawyer, isRunning, takesCases } from './assign-lawyer.ts';
import { mailPreviousLawyer } from './mail-previous-lawyer.ts';
import { lockAnyDossier } from './reach.ts';
import { dossiers } from './tables.ts';

/** With the ids in the condition, PostgreSQL knows that few cases meet it, and does not read them all. */
async function hasLawyerWho({ db }: Services, condition: SQL) {
  const staff = await db
    .select({ id: users.id })
    .from(users)
    .where(and(inArray(users.role, [...staffRoles]), condition));
  const ids = staff.map(({ id }) => id);
  return inArray(dossiers.lawyer_id, ids);
}

/** Also a case that has ended: its client can still write, and only its lawyer can reopen it or download its archive. */
export async function hasNoActiveLawyer(services: Services): Promise<SQL | undefined> {
  return or(isNull(dossiers.lawyer_id), await hasLawyerWho(services, isNotNull(users.deactivated_at)));
}

/**
 * Assigns the cases without an active lawyer, and the running ones of someone who takes no cases. A case with an open
 * VSO request first waits a day for someone to pick that up.
 */
export async function assignWaitingDossiers(services: Services): Promise<void> {
  const { db, clock } = services;
  const withSalesStaff = and(isRunning, await hasLawyerWho(services, sql`not ${takesCases}`));
  const needsLawyer = or(await hasNoActiveLawyer(services), withSalesStaff);
  if ((await db.$count(users, and(takesCases, isPresent(services)))) === 0)
    return tellAdmins(services, await db.$count(dossiers, needsLawyer));

  const itsFreshRequest = db
    .select()
    .from(vsoRequests)
    .where(
      and(
        eq(vsoRequests.dossier_id, dossiers.id),
        isNull(vsoRequests.closed_at),
        gt(vsoRequests.created_at, ago(clock, day)),
        // Someone who has left will not call.
        or(isNull(dossiers.lawyer_id), eq(vsoRequests.assigned_to, dossiers.lawyer_id)),
      ),
    );
  const waiting = await db
    .select({ id: dossiers.id })
    .from(dossiers)
    .where(and(needsLawyer, notExists(itsFreshRequest)))
    // Running cases first, should there be more than one round can take.
    .orderBy(sql`${isRunning} desc`, dossiers.created_at, dossiers.id)
    .limit(500);

  for (const { id } of waiting) {
    await transact(services, async (tx) => {
      const dossier = await lockAnyDossier(tx, id);
      const assigned = dossier && (await ensureLawyer(tx, dossier));
      if (assigned && dossier.lawyer_id && dossier.lawyer_id !== assigned.lawyer_id)
        await mailPreviousLawyer(tx, dossier.lawyer_id, [assigned]);
    });
  }
}

/** Once a day, for as long as there is nobody to give these cases to. */
async function tellAdmins(services: Services, count: number) {
  if (count === 0) return;
  await transact(services, async (tx) => {
    const rested = or(isNull(users.notified_at), lte(users.notified_at, ago(tx.clock, day)));
    const admins = await tx.db
      .update(users)
      .set({ notified_at: tx.clock.now() })
      .where(and(eq(users.role, 'admin'), isNull(users.deactivated_at), rested))
      .returning();
    for (const admin of admins)
      await queueMail(tx, admin, { name: 'noLawyer', values: { count }, path: '/beheer/medewerkers' });
  });
}
