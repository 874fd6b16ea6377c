import { type Language, resolveLanguage } from '@ontslagportaal/contracts';
import { i18n, refreshAnswers, useClientState } from '@ontslagportaal/shared/host';
import { loadTexts, shellTexts, type TextSource } from './load-texts.ts';

/** The translations of the remotes on screen. */
export const mountedTexts: Set<TextSource> = new Set();

const chosenLanguage = () => resolveLanguage(useClientState.getState().settings.language);

function apply(language: Language): void {
  void i18n.changeLanguage(language);
  document.documentElement.lang = language;
}

/** Fetches everything first, so that the shell and the remote change in one go. */
async function switchTo(language: Language): Promise<void> {
  await Promise.allSettled([shellTexts, ...mountedTexts].map((source) => loadTexts(source, language)));
  if (language !== chosenLanguage()) return;
  apply(language);
  // The server words its answers in the language that is asked for.
  await refreshAnswers();
}

/** Keeps the page in the language of `state.settings`, also when another tab changes that. */
export function followLanguage(): void {
  let language = chosenLanguage();
  apply(language);
  useClientState.subscribe(() => {
    if (chosenLanguage() === language) return;
    language = chosenLanguage();
    void switchTo(language);
  });
}
