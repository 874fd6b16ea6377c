import { type CountedStatus, statusSlugs } from '@ontslagportaal/contracts';
import { and, count } from 'drizzle-orm';
import type { UserContext } from '../context.ts';
import { type DossierFlags, matchesFlags } from './list-conditions.ts';
import { presentStatus } from './present-summary.ts';
import { reachableDossiers } from './reach.ts';
import { dossiers } from './tables.ts';

export async function countByStatus(context: UserContext, flags: DossierFlags = {}): Promise<CountedStatus[]> {
  const counts = await context.db
    .select({ status: dossiers.status, cases: count() })
    .from(dossiers)
    .where(and(reachableDossiers(context.user), matchesFlags(flags)))
    .groupBy(dossiers.status);
  return statusSlugs.map((slug) => ({
    ...presentStatus(context, slug),
    cases_count: counts.find(({ status }) => status === slug)?.cases ?? 0,
  }));
}
