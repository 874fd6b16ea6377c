import { addDays, type DueItem, dateAt, fullName } from '@ontslagportaal/contracts';
import { and, eq, isNull, lte } from 'drizzle-orm';
import type { UserContext } from '../../core/context.ts';
import { reachableDossiers } from '../../core/dossiers/reach.ts';
import { dossiers } from '../../core/dossiers/tables.ts';
import { users } from '../../core/users/tables.ts';
import { applies, concernsLawyer } from './conditions.ts';
import { titleOf } from './keep-tasks.ts';
import { tasks } from './tables.ts';

const daysAhead = 7;
const maxOfEach = 200;

export async function dueFor(context: UserContext): Promise<{ today: string; items: DueItem[] }> {
  const { db, user, t } = context;
  const today = dateAt(context.clock.now());
  const horizon = addDays(today, daysAhead);
  const own = and(reachableDossiers(user), isNull(dossiers.closed_at));
  const open = await db
    .select({ task: tasks, client: users })
    .from(tasks)
    .innerJoin(dossiers, eq(dossiers.id, tasks.dossier_id))
    .innerJoin(users, eq(users.id, dossiers.client_id))
    .where(and(own, isNull(tasks.done_at), lte(tasks.due_on, horizon), applies(), concernsLawyer()))
    .orderBy(tasks.due_on, dossiers.client_sort, dossiers.id, tasks.kind, tasks.id)
    .limit(maxOfEach);
  const deadlines = await db
    .select({ dossier: dossiers, client: users })
    .from(dossiers)
    .innerJoin(users, eq(users.id, dossiers.client_id))
    .where(and(own, lte(dossiers.next_deadline, horizon)))
    .orderBy(dossiers.next_deadline, dossiers.client_sort, dossiers.id)
    .limit(maxOfEach);

  const items = [
    ...deadlines.flatMap(({ dossier: { id, next_deadline: due_on, next_deadline_kind: kind }, client }) =>
      due_on && kind
        ? { dossier_id: id, client_name: fullName(client), title: t(`task.deadline.${kind}`), due_on, task_id: null }
        : [],
    ),
    ...open.map(({ task, client }) => ({
      dossier_id: task.dossier_id,
      client_name: fullName(client),
      title: titleOf(context, task),
      due_on: task.due_on,
      task_id: task.id,
    })),
  ];
  return { today, items: items.sort((one, other) => one.due_on.localeCompare(other.due_on)) };
}
