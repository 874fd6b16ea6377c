import type * as z from 'zod/mini';

/** A form's starting values: the schema's fields taken from a record, with empty text for what it lacks. */
export function textValues<Shape extends z.core.$ZodShape>(
  schema: { readonly shape: Shape },
  record: Partial<Record<keyof Shape, string | null>>,
): Record<keyof Shape, string> {
  const entries = Object.keys(schema.shape).map((name) => [name, record[name] ?? '']);
  return Object.fromEntries(entries);
}
