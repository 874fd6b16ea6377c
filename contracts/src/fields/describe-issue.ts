import type * as z from 'zod/mini';
import type texts from '../../locales/nl-NL.json';

export type ContractTextKey = keyof typeof texts;
export type ValidationKey = Extract<ContractTextKey, `validation.${string}`>;

export interface FieldIssue {
  /** Like `contact_persons.0.first_name`. */
  readonly field: string;
  readonly key: ValidationKey;
  readonly values: Record<string, unknown>;
}

function defaultKey(issue: z.core.$ZodIssue): ValidationKey {
  switch (issue.code) {
    case 'too_big':
      if (issue.origin === 'string') return 'validation.maxLength';
      return issue.origin === 'array' ? 'validation.maxItems' : 'validation.maxValue';
    case 'too_small':
      return issue.origin === 'string' ? 'validation.minLength' : 'validation.invalid';
    case 'invalid_type':
      return issue.input === undefined || issue.input === null ? 'validation.required' : 'validation.invalid';
    case 'invalid_value':
      return 'validation.choice';
    default:
      return 'validation.invalid';
  }
}

/**
 * Schemas carry translation keys in place of messages, so the browser and the server word a refusal
 * alike. Parse with `reportInput: true`, which tells a missing value from a wrong one.
 */
export function describeIssue(issue: z.core.$ZodIssue): FieldIssue {
  return {
    field: issue.path.join('.'),
    key: issue.message.startsWith('validation.') ? (issue.message as ValidationKey) : defaultKey(issue),
    values: {
      ...('maximum' in issue && { maximum: Number(issue.maximum) }),
      ...('minimum' in issue && { minimum: Number(issue.minimum) }),
      ...('params' in issue && issue.params),
    },
  };
}
