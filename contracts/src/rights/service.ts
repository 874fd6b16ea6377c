import { addDays, addMonths, type CalendarDate, daysBetween, yearOf } from '../calendar.ts';

export interface Service {
  readonly years: number;
  readonly months: number;
  readonly days: number;
}

/** The first day after so many whole months. A month from 31 January takes in all of February. */
function anniversary(start: CalendarDate, months: number) {
  const date = addMonths(start, months);
  return date.slice(8) === start.slice(8) ? date : addDays(date, 1);
}

/** Whole years, whole months and the days that remain, the first and the last day included. */
export function serviceBetween(start: CalendarDate, lastDay: CalendarDate): Service {
  if (lastDay < start) return { years: 0, months: 0, days: 0 };
  const after = addDays(lastDay, 1);
  let months = 12 * (yearOf(after) - yearOf(start) + 1);
  while (anniversary(start, months) > after) months -= 1;
  return { years: Math.floor(months / 12), months: months % 12, days: daysBetween(anniversary(start, months), after) };
}
