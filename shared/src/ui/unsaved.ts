import { shellText } from '../core/texts/i18n.ts';

/** An element carries `data-unsaved` while leaving would lose something: typed text, a running upload. */
export function hasUnsaved(within: ParentNode = document): boolean {
  return within.querySelector('[data-unsaved]') !== null;
}

/** Asks the user, if there is anything to lose. */
export function mayDiscard(within?: ParentNode): boolean {
  return !hasUnsaved(within) || confirm(shellText('ui.discard'));
}
