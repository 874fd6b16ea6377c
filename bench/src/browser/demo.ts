import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Portal } from '../../../e2e/support/portal.ts';
import type { Visitor } from './visit.ts';

export interface Demo {
  readonly portal: Portal;
  readonly client: Visitor;
  readonly lawyer: Visitor;
  readonly admin: Visitor;
  close(): Promise<void>;
}

/** The built product with its sample cases, and three people who have signed in. */
export async function startDemo(): Promise<Demo> {
  const portal = new Portal(await mkdtemp(path.join(tmpdir(), 'ontslagportaal-bench-')));
  await portal.start();

  async function signIn(email: string, role: string): Promise<Visitor> {
    return { state: JSON.stringify(await portal.sessionOf(email)), hint: `${role}.nl-NL.0` };
  }
  return {
    portal,
    client: await signIn('client@example.com', 'client'),
    lawyer: await signIn('jurist@example.com', 'lawyer'),
    admin: await signIn('beheer@example.com', 'admin'),
    async close() {
      await portal.stop();
      await rm(portal.dataDir, { recursive: true });
    },
  };
}
