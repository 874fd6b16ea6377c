import { describeIssue } from '@ontslagportaal/contracts';
import { type FieldValues, type Resolver, set } from 'react-hook-form';
import type * as z from 'zod/mini';
import { shellText } from '../core/texts/i18n.ts';

/** Where the issue of a field that is not on screen goes. */
export const unplaced: string = 'unplaced';

/** Validates a form with a contract's schema, in the words that the server would use. */
export function schemaResolver<Values extends FieldValues, Output>(
  schema: z.ZodMiniType<Output>,
  shownFields: ReadonlySet<string>,
): Resolver<Values, unknown, Output> {
  return (values) => {
    const result = schema.safeParse(values, { reportInput: true });
    if (result.success) return { values: result.data, errors: {} };
    const errors = {};
    // In reverse, so that a field keeps its first issue.
    for (const { field, key, values } of result.error.issues.map(describeIssue).reverse()) {
      set(errors, shownFields.has(field) ? field : unplaced, { type: 'schema', message: shellText(key, values) });
    }
    return { values: {}, errors };
  };
}
