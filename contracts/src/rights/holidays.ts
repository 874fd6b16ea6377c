import { addDays, type CalendarDate, dateOf, weekdayOf, yearOf } from '../calendar.ts';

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

function isHoliday(date: CalendarDate) {
  const easter = easterSunday(yearOf(date));
  // When King's Day falls on a Sunday it is kept on the Saturday, which changes no term.
  const fixed = ['01-01', '04-27', '05-05', '12-25', '12-26'];
  // Good Friday, Easter Monday, Ascension Day and Whit Monday.
  const moving = [-2, 1, 39, 50].map((days) => addDays(easter, days));
  return fixed.includes(date.slice(5)) || moving.includes(date) || byDecree.includes(date);
}

/** The Algemene termijnenwet: a term that ends in a weekend or on a holiday runs to the next ordinary day. */
export function firstOrdinaryDay(date: CalendarDate): CalendarDate {
  return weekdayOf(date) >= 5 || isHoliday(date) ? firstOrdinaryDay(addDays(date, 1)) : date;
}
