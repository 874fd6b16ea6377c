import { addDays, aftercareKinds, type CalendarDate, dateAt, isKnown } from '@ontslagportaal/contracts';
import { and, eq, isNull, lte } from 'drizzle-orm';
import { lawyersOf } from '../../core/absences/stand-in.ts';
import { lockAnyDossier } from '../../core/dossiers/reach.ts';
import { dossiers } from '../../core/dossiers/tables.ts';
import { userById } from '../../core/users/find-user.ts';
import { type Transaction, transact } from '../../platform/database/transact.ts';
import { formatDate } from '../../platform/i18n/format.ts';
import { translator } from '../../platform/i18n/translator.ts';
import { languageOf, queueMail } from '../../platform/mail/queue-mail.ts';
import type { Services } from '../../platform/services.ts';
import { applies, concernsLawyer } from './conditions.ts';
import { nextReminder, watchMonthEnd } from './set-tasks.ts';
import { type TaskRow, tasks } from './tables.ts';

export async function remindOfTasks(services: Services): Promise<void> {
  const today = dateAt(services.clock.now());
  const due = await services.db.selectDistinct({ id: tasks.dossier_id }).from(tasks).where(lte(tasks.remind_on, today));
  for (const { id } of due) {
    await transact(services, (tx) => remind(tx, id, today)).catch((err: unknown) =>
      services.log.error({ err, dossier: id }, 'Reminding of a task failed'),
    );
  }
}

/** One mail a case, about its earliest date. It holds nothing that was typed, and opens a page that is there whichever remotes are on. */
async function remind(tx: Transaction, id: string, today: CalendarDate) {
  const { db } = tx;
  const dossier = await lockAnyDossier(tx, id);
  if (!dossier) return;
  const ripe = and(eq(tasks.dossier_id, id), lte(tasks.remind_on, today));
  const open = await db
    .select({ task: tasks })
    .from(tasks)
    .innerJoin(dossiers, eq(dossiers.id, tasks.dossier_id))
    .where(and(ripe, isNull(tasks.done_at), isNull(dossiers.closed_at), applies(), concernsLawyer()))
    .orderBy(tasks.due_on, tasks.kind, tasks.id)
    .then((rows) => rows.map(({ task }) => task));
  const hasPassed = ({ kind, due_on }: TaskRow) => kind === 'month_end' && due_on < today;

  const ahead = open.filter((task) => !hasPassed(task));
  const recipients = [
    ...(await lawyersOf(tx, dossier)).map(
      (user) => ({ user, name: 'taskLawyer', path: `/dossiers/${id}`, task: ahead[0] }) as const,
    ),
    {
      user: await userById(tx, dossier.client_id),
      name: 'taskClient',
      path: '/',
      task: ahead.find(({ kind }) => isKnown(aftercareKinds, kind)),
    },
  ] as const;
  for (const { user, name, path, task } of recipients) {
    if (!task) continue;
    const what = task.kind === 'own' ? 'task.own' : (`task.${task.kind}` as const);
    const values = { date: formatDate(new Date(task.due_on)), task: translator(languageOf(user))(what) };
    await queueMail(tx, user, { name, path, values });
  }

  for (const task of await db.select().from(tasks).where(ripe)) {
    // A month's end comes back the day after, for as long as there is no agreement.
    const afterwards = task.kind === 'month_end' && task.due_on >= today ? addDays(task.due_on, 1) : null;
    await db
      .update(tasks)
      .set({ remind_on: nextReminder(task.due_on, today) ?? afterwards })
      .where(eq(tasks.id, task.id));
  }
  if (open.some(hasPassed)) await watchMonthEnd(tx, id);
}
