import { type DossierSummary, type listDossiers, toStatusSlug } from '@ontslagportaal/contracts';
import { and, eq, inArray, type SQL, type SQLWrapper } from 'drizzle-orm';
import type * as z from 'zod/mini';
import type { UserContext } from '../context.ts';
import { documents } from '../documents/tables.ts';
import { invalid } from '../errors.ts';
import { offsetOf, type Page, type PageQuery } from '../http/paging.ts';
import { messages } from '../messages/tables.ts';
import { unreadBy } from '../messages/unread.ts';
import { users } from '../users/tables.ts';
import { listOrder, matchesFlags, matchesSearch, type Sorting } from './list-conditions.ts';
import { presentSummary } from './present-summary.ts';
import { reachableDossiers } from './reach.ts';
import { dossiers } from './tables.ts';

/** One page of a lawyer's cases. */
export async function searchDossiers(
  context: UserContext,
  query: z.output<typeof listDossiers.query>,
): Promise<Page<DossierSummary>> {
  const { db, user } = context;
  const matches = and(
    reachableDossiers(user),
    matchesFlags(query),
    matchesStatuses(query.statuses),
    matchesSearch(query.search),
  );
  const rows = await db
    .select({
      dossier: dossiers,
      client: { name: users.name, infix: users.infix, last_name: users.last_name },
      pending: db.$count(documents, and(eq(documents.dossier_id, dossiers.id), eq(documents.status, 'Uploaded'))),
      unread: db.$count(messages, unreadBy(user, dossiers.id)),
    })
    .from(dossiers)
    .innerJoin(users, eq(users.id, dossiers.client_id))
    .where(inArray(dossiers.id, pageOfIds(context, matches, query)))
    .orderBy(...listOrder(query));

  return {
    items: rows.map(({ dossier, client, ...counts }) => presentSummary(context, dossier, client, counts)),
    total: await db.$count(dossiers, matches),
  };
}

/** A page is cut first, so that the rows before it are never joined or counted for. */
export function pageOfIds({ db }: UserContext, matches: SQL | undefined, query: PageQuery & Sorting): SQLWrapper {
  return db
    .select({ id: dossiers.id })
    .from(dossiers)
    .where(matches)
    .orderBy(...listOrder(query))
    .limit(query.per_page)
    .offset(offsetOf(query));
}

function matchesStatuses(list = '') {
  const statuses = list
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((name) => {
      const status = toStatusSlug(name);
      if (!status) throw invalid('statuses', 'validation.choice');
      return status;
    });
  return statuses.length > 0 ? inArray(dossiers.status, statuses) : undefined;
}
