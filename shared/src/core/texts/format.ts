import { timeZone } from '@ontslagportaal/contracts';
import { currentLanguage } from './i18n.ts';

// en-GB writes `24/10/26` and `09:00`, which is the portal's notation in both of its languages.
const date = new Intl.DateTimeFormat('en-GB', { timeZone, day: '2-digit', month: '2-digit', year: '2-digit' });
const time = new Intl.DateTimeFormat('en-GB', { timeZone, hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });

/** `dd/mm/yy` in Amsterdam. */
export function formatDate(instant: string | Date): string {
  return date.format(new Date(instant));
}

/** `HH:mm` in Amsterdam. */
export function formatTime(instant: string | Date): string {
  return time.format(new Date(instant));
}

export function formatDateTime(instant: string | Date): string {
  return `${formatDate(instant)} ${formatTime(instant)}`;
}

/** Whole amounts have no cents. */
export function formatEuros(amount: number): string {
  const minimumFractionDigits = Number.isInteger(amount) ? 0 : 2;
  return amount.toLocaleString(currentLanguage(), { style: 'currency', currency: 'EUR', minimumFractionDigits });
}

/** The `tel:` link of a number as people write it, such as `+31 (0)10 123 45 67`. */
export function phoneLink(number: string): string {
  return `tel:${number.replace(/\(0\)|[^\d+]/g, '')}`;
}
