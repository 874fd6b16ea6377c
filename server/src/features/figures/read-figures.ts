import {
  addMonths,
  dateAt,
  type Figures,
  type FiguresReport,
  type getFigures,
  staffRoles,
  toCents,
  yearOf,
} from '@ontslagportaal/contracts';
import { inArray, min, sql } from 'drizzle-orm';
import type * as z from 'zod/mini';
import { presentAuthor } from '../../core/users/present-person.ts';
import { users } from '../../core/users/tables.ts';
import { one } from '../../platform/database/database.ts';
import type { Services } from '../../platform/services.ts';
import { sumsOfCases } from './milestones.ts';
import { erasedFigures, type Measure } from './tables.ts';

export type FiguresQuery = z.output<typeof getFigures.query>;
type Lawyer = FiguresReport['lawyers'][number]['lawyer'];

export interface Sum {
  readonly month: string;
  readonly lawyer: Lawyer;
  readonly measure: Measure;
  readonly cases: number;
  readonly total: number;
}

/** The months of a year, or the last twelve, as far as they have begun. */
export function monthsOf({ clock }: Services, year: number | undefined): string[] {
  const thisMonth = `${dateAt(clock.now()).slice(0, 7)}-01`;
  const first = year ? `${year}-01-01` : addMonths(thisMonth, -11);
  return Array.from({ length: 12 }, (_, index) => addMonths(first, index))
    .filter((month) => month <= thisMonth)
    .map((month) => month.slice(0, 7));
}

/** In one statement, so that a case which is erased meanwhile counts once. */
export async function readSums(services: Services, months: readonly string[]): Promise<Sum[]> {
  if (months.length === 0) return [];
  const [first, last] = [`${months[0]}-01`, `${months.at(-1)}-01`];
  const rows = await services.db
    .select({
      month: sql<string>`to_char(sums.month, 'YYYY-MM')`,
      lawyer: users,
      measure: sql<Measure>`sums.measure`,
      cases: sql`sums.cases`.mapWith(Number),
      total: sql`sums.total`.mapWith(Number),
    })
    .from(
      sql`(${sumsOfCases(services, { since: first })}
        union all select month, lawyer_id, measure, cases, total from ${erasedFigures}) sums`,
    )
    .leftJoin(users, sql`${users.id} = sums.lawyer_id`)
    .where(sql`sums.month between ${first} and ${last}`)
    .orderBy(users.id);
  return rows.map((row) => ({ ...row, lawyer: presentAuthor(row.lawyer) }));
}

export function addUp(sums: readonly Sum[]): Figures {
  const of = (measure: Measure, field: 'cases' | 'total' = 'cases') =>
    sums.reduce((sum, row) => sum + (row.measure === measure ? row[field] : 0), 0);
  const average = (measure: Measure) =>
    of(measure) ? Math.round((of(measure, 'total') / of(measure)) * 10) / 10 : null;
  return {
    leads: of('lead'),
    signed: of('signed'),
    completed: of('completed'),
    first_calls: of('first-call'),
    hours_to_first_call: average('first-call'),
    agreements: of('agreement'),
    days_to_agreement: average('agreement'),
    gain: toCents(of('gain', 'total')),
    with_gain: of('gain'),
    fees: toCents(of('fee', 'total')),
    with_fee: of('fee'),
    feedback: of('feedback'),
  };
}

/** By name, with the cases that have no lawyer last. */
export function perLawyer(sums: readonly Sum[]): FiguresReport['lawyers'] {
  return [...new Map(sums.map(({ lawyer }) => [lawyer?.id, lawyer])).values()]
    .sort((one, other) => (one && other ? one.full_name.localeCompare(other.full_name) : one ? -1 : 1))
    .map((lawyer) => ({ lawyer, ...addUp(sums.filter((sum) => sum.lawyer?.id === lawyer?.id)) }));
}

export function ofLawyer(sums: readonly Sum[], id: string | undefined): readonly Sum[] {
  return id ? sums.filter(({ lawyer }) => lawyer?.id === id.toLowerCase()) : sums;
}

export async function figuresReport(services: Services, { year, lawyer_id }: FiguresQuery): Promise<FiguresReport> {
  const months = monthsOf(services, year);
  const all = await readSums(services, months);
  const asked = ofLawyer(all, lawyer_id);
  return {
    total: addUp(asked),
    months: months.map((month) => ({ month, ...addUp(asked.filter((sum) => sum.month === month)) })),
    lawyers: perLawyer(all),
    years: await yearsInUse(services),
  };
}

/** Staff accounts are never erased, so the oldest of them is as old as the portal. */
async function yearsInUse({ db, clock }: Services) {
  const { first } = one(
    await db
      .select({ first: min(users.created_at) })
      .from(users)
      .where(inArray(users.role, staffRoles)),
  );
  const [from, until] = [first ?? clock.now(), clock.now()].map((moment) => yearOf(dateAt(moment))) as [number, number];
  return Array.from({ length: Math.max(until - from, 0) + 1 }, (_, index) => until - index);
}
