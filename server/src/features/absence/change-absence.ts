import { isDeepStrictEqual } from 'node:util';
import { dateAt, fullName, type setAbsence } from '@ontslagportaal/contracts';
import { and, eq, isNull, sql } from 'drizzle-orm';
import type * as z from 'zod/mini';
import { absenceOf, absentBetween, notOver } from '../../core/absences/stand-in.ts';
import { type AbsenceRow, absences } from '../../core/absences/tables.ts';
import { audit } from '../../core/audit/audit.ts';
import type { UserContext } from '../../core/context.ts';
import { takesCases } from '../../core/dossiers/assign-lawyer.ts';
import { userById } from '../../core/users/find-user.ts';
import { type UserRow, users } from '../../core/users/tables.ts';
import { locks } from '../../platform/database/database.ts';
import { type Transaction, transact } from '../../platform/database/transact.ts';
import { found, invalid } from '../../platform/errors.ts';
import { formatDate, formatTime } from '../../platform/i18n/format.ts';
import { translator } from '../../platform/i18n/translator.ts';
import { languageOf, queueMail } from '../../platform/mail/queue-mail.ts';
import { appointmentsIn } from './absence-plan.ts';

type Entered = z.output<typeof setAbsence.body>;

const period = ({ from, until }: AbsenceRow) => ({
  from: formatDate(new Date(from)),
  until: formatDate(new Date(until)),
});

/** Changes to absences take turns, so two lawyers cannot both leave with the other as their deputy. */
async function lockAbsences({ db }: Transaction) {
  await db.execute(sql`select pg_advisory_xact_lock(${locks.absences})`);
}

async function lockLawyer(tx: Transaction, id: string) {
  await lockAbsences(tx);
  const isActiveLawyer = and(eq(users.id, id), eq(users.role, 'lawyer'), isNull(users.deactivated_at));
  return found((await tx.db.select().from(users).where(isActiveLawyer))[0]);
}

/** Gives the lawyer's id. */
export function recordAbsence(context: UserContext, lawyerId: string, entered: Entered): Promise<string> {
  return transact(context, async (tx) => {
    const lawyer = await lockLawyer(tx, lawyerId);
    const { from, until } = entered;
    if (until < from) throw invalid('until', 'error.absence.order');
    if (until < dateAt(tx.clock.now())) throw invalid('until', 'error.absence.over');
    const deputy = await availableDeputy(tx, lawyer, entered);

    const absence = { lawyer_id: lawyer.id, deputy_id: deputy.id, from, until };
    const before = await absenceOf(tx, lawyer.id);
    if (isDeepStrictEqual(before, absence)) return lawyer.id;
    await tx.db.insert(absences).values(absence).onConflictDoUpdate({ target: absences.lawyer_id, set: absence });
    await audit(tx, null, { type: 'absence-set', user_id: lawyer.id, deputy_id: deputy.id, from, until });

    if (before?.deputy_id !== deputy.id) await relieveDeputy(tx, lawyer, before);
    const values = { ...period(absence), lawyer: fullName(lawyer), deputy: fullName(deputy), by: fullName(tx.user) };
    const agenda = await agendaFor(tx, deputy, absence);
    await queueMail(tx, deputy, { name: 'standIn', values: { ...values, agenda }, path: '/dossiers' });
    // Someone else has been given access to their cases.
    if (tx.user.id !== lawyer.id) await queueMail(tx, lawyer, { name: 'absenceSet', values, path: '/account' });
    return lawyer.id;
  });
}

/** Nobody is a deputy while they are away. So access never passes on to someone whom the lawyer did not choose. */
async function availableDeputy(tx: Transaction, lawyer: UserRow, { from, until, deputy_email }: Entered) {
  const [deputy] = await tx.db
    .select()
    .from(users)
    .where(and(eq(users.email, deputy_email), takesCases));
  if (!deputy || deputy.id === lawyer.id) throw invalid('deputy_email', 'error.absence.deputy');

  const overlapping = await tx.db
    .select()
    .from(absences)
    .where(and(absentBetween(from, until), notOver(tx)))
    .orderBy(absences.from, absences.lawyer_id);
  const away = overlapping.find(({ lawyer_id }) => lawyer_id === deputy.id);
  if (away) throw invalid('deputy_email', 'error.absence.deputyAway', { ...period(away), name: fullName(deputy) });
  const duty = overlapping.find(({ deputy_id }) => deputy_id === lawyer.id);
  if (duty) {
    const names = { name: fullName(await userById(tx, duty.lawyer_id)), deputy: fullName(lawyer) };
    throw invalid('from', 'error.absence.onDuty', { ...period(duty), ...names });
  }
  return deputy;
}

async function agendaFor(tx: Transaction, deputy: UserRow, absence: AbsenceRow) {
  const t = translator(languageOf(deputy));
  const times = (await appointmentsIn(tx, absence)).map((start) => `${formatDate(start)} ${formatTime(start)}`);
  return times.length > 0 ? t('mail.standIn.agenda', { times: times.join(', ') }) : t('mail.standIn.noAgenda');
}

export function removeAbsence(context: UserContext, lawyerId: string): Promise<void> {
  return transact(context, async (tx) => endAbsenceOf(tx, await lockLawyer(tx, lawyerId)));
}

async function endAbsenceOf(tx: Transaction, lawyer: UserRow) {
  const absence = await absenceOf(tx, lawyer.id);
  if (!absence) return;
  await tx.db.delete(absences).where(eq(absences.lawyer_id, lawyer.id));
  await audit(tx, null, { type: 'absence-ended', user_id: lawyer.id });
  await relieveDeputy(tx, lawyer, absence);
}

async function relieveDeputy(tx: Transaction, lawyer: UserRow, absence: AbsenceRow | undefined) {
  if (!absence?.deputy_id) return;
  await queueMail(tx, await userById(tx, absence.deputy_id), {
    name: 'standInEnded',
    values: { lawyer: fullName(lawyer) },
  });
}

/**
 * For someone who leaves the firm or stops taking cases. Those whom they stood in for stay away without a deputy, and
 * hear of it along with the admins. A leaver's own absence ends, since their cases are handed over.
 */
export async function stepDown(tx: Transaction, member: UserRow, { leaves }: { leaves: boolean }): Promise<void> {
  const { db } = tx;
  await lockAbsences(tx);
  if (leaves) await endAbsenceOf(tx, member);
  const uncovered = await db
    .update(absences)
    .set({ deputy_id: null })
    .where(and(eq(absences.deputy_id, member.id), notOver(tx)))
    .returning();
  const admins = and(eq(users.role, 'admin'), isNull(users.deactivated_at));
  for (const absence of uncovered) {
    const lawyer = await userById(tx, absence.lawyer_id);
    const values = { ...period(absence), lawyer: fullName(lawyer), deputy: fullName(member) };
    await queueMail(tx, lawyer, { name: 'noDeputy', values, path: '/account' });
    for (const admin of await db.select().from(users).where(admins))
      await queueMail(tx, admin, { name: 'noDeputy', values, path: '/beheer/medewerkers' });
  }
}
