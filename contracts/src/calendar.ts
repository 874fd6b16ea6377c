import { toWallClock } from './amsterdam-time.ts';

/** A day on the calendar, as `2026-03-31`. It has no zone, and such dates compare as text. */
export type CalendarDate = string;

const dayLength = 86_400_000;

const partsOf = (date: CalendarDate) => date.split('-').map(Number) as [year: number, month: number, day: number];

/** A month or day that is out of range rolls over, so day 0 is the last of the month before. */
export function dateOf(year: number, month: number, day: number): CalendarDate {
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}

/** The date that it is in Amsterdam. */
export function dateAt(instant: Date): CalendarDate {
  return toWallClock(instant.getTime()).date;
}

export function yearOf(date: CalendarDate): number {
  return partsOf(date)[0];
}

/** 0 for Monday, 6 for Sunday. */
export function weekdayOf(date: CalendarDate): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

export function addDays(date: CalendarDate, days: number): CalendarDate {
  const [year, month, day] = partsOf(date);
  return dateOf(year, month, day + days);
}

export function endOfMonth(date: CalendarDate, monthsOn = 0): CalendarDate {
  const [year, month] = partsOf(date);
  return dateOf(year, month + monthsOn + 1, 0);
}

/** The same day number, or the last day of a month that lacks it. */
export function addMonths(date: CalendarDate, months: number): CalendarDate {
  const [year, month, day] = partsOf(date);
  return dateOf(year, month + months, Math.min(day, partsOf(endOfMonth(date, months))[2]));
}

export function daysBetween(from: CalendarDate, to: CalendarDate): number {
  return (Date.parse(to) - Date.parse(from)) / dayLength;
}
