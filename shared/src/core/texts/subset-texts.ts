import { type Language, languages } from '@ontslagportaal/contracts';
import { useTranslation } from 'react-i18next';
import { i18n, type Translate } from './i18n.ts';

/** Texts that travel in an on-demand subset's own chunk, and so stay out of the first load. Gives their hook. */
export function subsetTexts<Texts extends object>(
  namespace: string,
  texts: Record<Language, Texts>,
): () => Translate<Texts> {
  for (const language of languages) i18n.addResourceBundle(language, namespace, texts[language]);
  return function useSubsetTexts() {
    return useTranslation(namespace).t as Translate<Texts>;
  };
}
