import { normalized, required, shortText, type Text } from './text.ts';

/** A Dutch postcode, as `3011 AD`. */
export const postcode: Text = normalized(
  required(shortText),
  (value) => value.toUpperCase().replace(/^(\d{4})[\s-]*([A-Z]{2})$/, '$1 $2'),
  /^[1-9]\d{3} [A-Z]{2}$/,
  'validation.postcode',
);

/** Starts with a digit; whatever follows (`12A`, `12-2`, `12 bis`) is kept. */
export const houseNumber: Text = normalized(
  required(shortText),
  (value) => value.replace(/\s+/g, ' '),
  /^\d[\p{L}\d ./-]{0,19}$/u,
  'validation.houseNumber',
);

/** Only the server can judge a number and write it as `+31612345678`: its tables are too big for a browser. */
export const phoneNumber: Text = required(shortText);
