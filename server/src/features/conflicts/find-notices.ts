import { type ConflictKind, type ConflictNotice, conflictKinds, fullName } from '@ontslagportaal/contracts';
import { and, eq, exists, inArray, ne, notLike, or, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { UserContext } from '../../core/context.ts';
import { reachableDossiers } from '../../core/dossiers/reach.ts';
import { dossiers } from '../../core/dossiers/tables.ts';
import { presentAuthor } from '../../core/users/present-person.ts';
import { type UserRow, users } from '../../core/users/tables.ts';
import { found } from '../../platform/errors.ts';
import { keyedHash } from '../../platform/secrets.ts';
import type { Services } from '../../platform/services.ts';
import { reachableRequests } from '../intake/conditions.ts';
import { vsoRequests } from '../intake/tables.ts';
import { type ConflictRow, conflicts, partyKeys } from './tables.ts';

export interface Notice extends ConflictNotice {
  readonly kind: ConflictKind;
  /** What a decision is written to. The contract keeps these from the caller. */
  readonly rows: readonly ConflictRow[];
}

const deciders = alias(users, 'deciders');

/** Whoever can pick up a case's VSO request has to know before they call. Gives the case's id. */
export async function findDossierOrRequest({ db, user }: UserContext, id: string): Promise<string> {
  const itsRequest = db
    .select()
    .from(vsoRequests)
    .where(and(eq(vsoRequests.dossier_id, dossiers.id), reachableRequests(user)));
  const [row] = await db
    .select({ id: dossiers.id })
    .from(dossiers)
    .where(and(eq(dossiers.id, id), or(reachableDossiers(user), exists(itsRequest))));
  return found(row).id;
}

/** Matches of one kind and with one decision are one notice, so nobody can count the other cases. */
export async function findNotices(services: Services, id: string): Promise<Notice[]> {
  const stored = await services.db
    .select({ row: conflicts, colleague: users, decider: deciders })
    .from(conflicts)
    .leftJoin(dossiers, eq(dossiers.id, conflicts.other_id))
    .leftJoin(users, eq(users.id, dossiers.lawyer_id))
    .leftJoin(deciders, eq(deciders.id, conflicts.decided_by_id))
    .where(eq(conflicts.dossier_id, id))
    .orderBy(sql`${conflicts.decided_at} desc nulls first`, conflicts.id);
  const againstEmployer = await lawyersAgainstEmployer(services, id);

  function notice(kind: ConflictKind, group: typeof stored, lawyers: (UserRow | null)[]): Notice {
    const { row, decider } = group[0] ?? {};
    const rows = group.map((entry) => entry.row);
    const colleagues = [...new Map(lawyers.map((lawyer) => [lawyer?.id, presentAuthor(lawyer)])).values()];
    return {
      id: keyedHash(
        services.settings.secret,
        'conflict',
        id,
        kind,
        ...rows.flatMap((each) => (each.other_id ? each.id : [])),
      ),
      kind,
      is_conflict: kind !== 'same-employer',
      colleagues: colleagues.sort((one, other) => (one?.full_name ?? '').localeCompare(other?.full_name ?? '')),
      decision:
        row?.decision && row.decided_at
          ? {
              outcome: row.decision,
              note: row.note,
              by: decider ? fullName(decider) : null,
              at: row.decided_at.toISOString(),
            }
          : null,
      rows,
    };
  }

  return conflictKinds.flatMap((kind) => {
    const ofKind = stored.filter(({ row }) => row.kind === kind);
    if (kind === 'same-employer') return againstEmployer.length > 0 ? notice(kind, ofKind, againstEmployer) : [];
    return [...new Set(ofKind.map(({ row }) => decisionOf(row)))].map((decision) => {
      const group = ofKind.filter(({ row }) => decisionOf(row) === decision);
      return notice(
        kind,
        group,
        group.map(({ colleague }) => colleague),
      );
    });
  });
}

const decisionOf = ({ decision, decided_at, note }: ConflictRow) => JSON.stringify([decision, decided_at, note]);

/** By the employer's name, or by an e-mail address or phone number there. A contact person's name alone says too little. */
async function lawyersAgainstEmployer({ db }: Services, id: string) {
  const otherSide = ['employer', 'contact'] as const;
  const ofOtherSide = inArray(partyKeys.party, otherSide);
  // First by themselves: in a join PostgreSQL would reckon with the firm's most common key, and read every case.
  const own = await db
    .select({ key: partyKeys.key })
    .from(partyKeys)
    .where(and(eq(partyKeys.dossier_id, id), ofOtherSide, notLike(partyKeys.key, 'name:%')));
  const keys = own.map(({ key }) => key);
  const lawyerIds = db
    .selectDistinct({ id: dossiers.lawyer_id })
    .from(partyKeys)
    .innerJoin(dossiers, eq(dossiers.id, partyKeys.dossier_id))
    .where(and(inArray(partyKeys.key, keys), ofOtherSide, ne(partyKeys.dossier_id, id)))
    .as('theirs');
  const rows = await db
    .select({ lawyer: users })
    .from(lawyerIds)
    .leftJoin(users, eq(users.id, lawyerIds.id))
    .orderBy(users.id);
  return rows.map(({ lawyer }) => lawyer);
}
