import * as calls from '@ontslagportaal/contracts';
import { expect, test } from 'vitest';
import { addClient, addStaff } from '../../testing/people.ts';
import { startPortal } from '../../testing/start-portal.ts';

const portal = await startPortal();

test("a day lists deadlines and then tasks by the client's name, and a changed row keeps its place", async () => {
  const lawyer = await addStaff(portal);
  const due_on = '2026-03-04';
  const dossier = { next_deadline: due_on, next_deadline_kind: 'reflection' } as const;
  for (const last_name of ['Zwart', 'Aalders', 'Mulder']) {
    const { id } = await addClient(portal, { lawyer, dossier, form: { last_name } });
    for (const title of ['Bellen', 'Mailen']) await lawyer.ok(calls.addTask, { id, body: { title, due_on } });
  }
  const due = async () => (await lawyer.ok(calls.listDue)).data.items;

  const before = await due();
  expect(
    before.map(({ task_id, client_name }) => `${task_id ? 'task' : 'deadline'} ${client_name.split(' ').at(-1)}`),
  ).toEqual([
    ...['Aalders', 'Mulder', 'Zwart'].map((name) => `deadline ${name}`),
    ...['Aalders', 'Aalders', 'Mulder', 'Mulder', 'Zwart', 'Zwart'].map((name) => `task ${name}`),
  ]);

  const { dossier_id: id, task_id: taskId } = before[3];
  for (const done of [true, false]) await lawyer.ok(calls.markTask, { id, params: { taskId }, body: { done } });
  expect(await due()).toEqual(before);
});
