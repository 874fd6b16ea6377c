import { addDays, type CalendarDate, dateOf, daysBetween, weekdayOf, yearOf } from '../calendar.ts';

/** Days that a royal decree has made equal to a holiday. */
const byDecree = ['2026-01-02', '2026-05-15', '2027-05-07', '2028-04-28', '2028-05-26'];

/** The Gregorian computus. */
function easterSunday(year: number) {
  const century = Math.floor(year / 100);
  const cycle = year % 19;
  const skippedLeapDays = century - Math.floor(century / 4);
  const epact = (19 * cycle + 15 + skippedLeapDays - Math.floor((8 * century + 13) / 25)) % 30;
  const fullMoon = dateOf(year, 3, 21 + epact - (epact === 29 || (epact === 28 && cycle > 10) ? 1 : 0));
  return addDays(fullMoon, 7 - ((weekdayOf(fullMoon) + 1) % 7));
}

function isAmong(date: CalendarDate, fixed: readonly string[], afterEaster: readonly number[]) {
  return fixed.includes(date.slice(5)) || afterEaster.includes(daysBetween(easterSunday(yearOf(date)), date));
}

/**
 * The holidays on which offices close: New Year, King's Day, Christmas, Easter Monday, Ascension Day and Whit Monday.
 * A King's Day on a Sunday is kept on the Saturday, which changes no term.
 */
export function isDayOff(date: CalendarDate): boolean {
  return isAmong(date, ['01-01', '04-27', '12-25', '12-26'], [1, 39, 50]);
}

/** For a term, 5 May and Good Friday count as well. */
const isHoliday = (date: CalendarDate) => isDayOff(date) || isAmong(date, ['05-05'], [-2]) || byDecree.includes(date);

/** The Algemene termijnenwet: a term that ends in a weekend or on a holiday runs to the next ordinary day. */
export function firstOrdinaryDay(date: CalendarDate): CalendarDate {
  return weekdayOf(date) >= 5 || isHoliday(date) ? firstOrdinaryDay(addDays(date, 1)) : date;
}
