import { timeZone } from './languages.ts';

// Swedish notation is ISO's, with a space: `2026-10-24 09:00`.
const wallClock = /* @__PURE__ */ new Intl.DateTimeFormat('sv-SE', {
  timeZone,
  dateStyle: 'short',
  timeStyle: 'short',
});

/** The date (`2026-10-24`) and time (`09:00`) that an instant has in Amsterdam. */
export function toWallClock(instant: string | number): { date: string; time: string } {
  const [date = '', time = ''] = wallClock.format(new Date(instant)).split(' ');
  return { date, time };
}

/** The instant of a date and time in Amsterdam, whatever the browser's zone; none in the hour that spring skips. */
export function toInstant(date: string, time: string): string | undefined {
  const wanted = `${date} ${time}`;
  return ['+02:00', '+01:00']
    .map((offset) => new Date(`${date}T${time}${offset}`))
    .find((instant) => !Number.isNaN(instant.getTime()) && wallClock.format(instant) === wanted)
    ?.toISOString();
}
