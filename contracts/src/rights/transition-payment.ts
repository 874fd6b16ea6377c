import { type CalendarDate, dateOf, yearOf } from '../calendar.ts';
import type { EmploymentFacts } from './facts.ts';
import type { PaymentSteps } from './outcome.ts';
import { serviceBetween } from './service.ts';

/** The highest transitievergoeding in euros, by the year in which the contract ends. */
export type PaymentCaps = Readonly<Record<string, number>>;

const knownCaps: PaymentCaps = {
  2020: 83_000,
  2021: 84_000,
  2022: 86_000,
  2023: 89_000,
  2024: 94_000,
  2025: 98_000,
  2026: 102_000,
};

// Half a cent is seldom exact in binary, and would otherwise round down as often as up.
export function toCents(euros: number): number {
  return Math.round(Number((euros * 100).toPrecision(14))) / 100;
}

function monthsWorked(start: CalendarDate, lastDay: CalendarDate) {
  const { years, months, days } = serviceBetween(start, lastDay);
  return Math.max(1, Math.round(12 * years + months + days / 30));
}

/** Bonuses count over the three calendar years before the last. Who worked in none of them has only the last. */
function bonusMonths({ start_date, end_date }: EmploymentFacts) {
  const lastCounted = dateOf(yearOf(end_date), 1, 0);
  return Math.min(36, monthsWorked(start_date, start_date <= lastCounted ? lastCounted : end_date));
}

/** The cap of that year, or else of the nearest year before it, or else the earliest. */
function capFor(year: number, addedCaps: PaymentCaps) {
  const caps = Object.entries({ ...knownCaps, ...addedCaps }).map(([key, cap]) => ({ cap_year: Number(key), cap }));
  // Keys that are whole numbers come in rising order.
  return caps.reduce((best, next) => (next.cap_year <= year ? next : best));
}

/** Article 7:673 BW. The steps are rounded for showing; the payment is rounded once, from the exact figures. */
export function transitionPayment(
  facts: EmploymentFacts,
  addedCaps: PaymentCaps = {},
): { payment: number; steps: PaymentSteps } {
  const { monthly_wage, start_date, end_date } = facts;
  const variable_months = Math.min(12, monthsWorked(start_date, end_date));
  const bonus_months = bonusMonths(facts);
  const holiday = (monthly_wage * (facts.holiday_allowance_percent ?? 0)) / 100;
  const yearEnd = (facts.year_end_pay ?? 0) / 12;
  const variable = (facts.variable_pay ?? 0) / variable_months;
  const bonuses = (facts.bonuses ?? 0) / bonus_months;
  const wage = monthly_wage + holiday + yearEnd + variable + bonuses;

  const service = serviceBetween(start_date, end_date);
  const forYears = (wage * service.years) / 3;
  const forMonths = (wage * service.months) / 36;
  const forDays = (wage * service.days) / 1095;
  const uncapped = forYears + forMonths + forDays;
  const { cap, cap_year } = capFor(yearOf(end_date), addedCaps);
  const limit = Math.max(cap, 12 * wage);
  const exclusion = (facts.pension_age && 'pension-age') || (facts.seriously_culpable && 'culpable') || null;

  return {
    payment: exclusion ? 0 : toCents(Math.min(uncapped, limit)),
    steps: {
      holiday_allowance: toCents(holiday),
      year_end_pay: toCents(yearEnd),
      variable_pay: toCents(variable),
      variable_months,
      bonuses: toCents(bonuses),
      bonus_months,
      wage: toCents(wage),
      service,
      for_years: toCents(forYears),
      for_months: toCents(forMonths),
      for_days: toCents(forDays),
      uncapped: toCents(uncapped),
      cap,
      cap_year,
      limit: toCents(limit),
      exclusion,
    },
  };
}
