export const languages = ['nl-NL', 'en-US'] as const;
export type Language = (typeof languages)[number];
export const defaultLanguage: Language = 'nl-NL';

/** A text in every language of the portal. */
export type Localized = Readonly<Record<Language, string>>;

/** The supported language for a tag that a user chose: `en-GB` gives `en-US`, an unknown one Dutch. */
export function resolveLanguage(tag: unknown): Language {
  const base =
    typeof tag === 'string'
      ? tag
          .trim()
          .toLowerCase()
          .split(/[-_,;]/)[0]
      : undefined;
  return languages.find((language) => language.startsWith(`${base}-`)) ?? defaultLanguage;
}

/** Every date and time is shown in this zone, whatever the machine's own. */
export const timeZone: string = 'Europe/Amsterdam';
