import { normalized, shortText, type Text } from './text.ts';

/** A time of day as `09:00`, typed as `9:00`, `09.00`, `900` or `9`. It may be empty. */
export const timeOfDay: Text = normalized(
  shortText,
  (value) =>
    value.replace(
      /^(\d{1,2}?)(?:[:.]?(\d{2})(?::00)?)?$/,
      (_, hours: string, minutes = '00') => `${hours.padStart(2, '0')}:${minutes}`,
    ),
  /^([01]\d|2[0-3]):[0-5]\d$/,
  'validation.time',
);
