import type { Translate } from '../core/texts/i18n.ts';
import { subsetTexts } from '../core/texts/subset-texts.ts';
import english from './locales/en-US.json';
import dutch from './locales/nl-NL.json';

export const useTexts: () => Translate<typeof dutch> = subsetTexts('shared-rights', {
  'nl-NL': dutch,
  'en-US': english,
});
