export interface NameParts {
  readonly name?: string | null;
  readonly infix?: string | null;
  readonly last_name?: string | null;
}

/** First name, infix and last name, without the empty parts. */
export function fullName({ name, infix, last_name }: NameParts): string {
  return [name, infix, last_name]
    .map((part) => part?.trim())
    .filter(Boolean)
    .join(' ');
}
