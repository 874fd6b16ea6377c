import { createRequire } from 'node:module';
import type { Font } from 'fontkit';

const require = createRequire(import.meta.url);

const files = {
  regular: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf',
  bold: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf',
  // Plain, but it has Chinese, Japanese, Korean, Ethiopic and nearly every other living script in one small file.
  fallback: '@fontsource/unifont/files/unifont-latin-400-normal.woff',
};
export type FontName = keyof typeof files;
export type Weight = Exclude<FontName, 'fallback'>;

const opened: Partial<Record<FontName, Font>> = {};

/** Opened at first use, and kept: decoding a font's tables takes longer than setting a quote in it. */
export function openFont(name: FontName): Font {
  opened[name] ??= require('fontkit').openSync(require.resolve(files[name])) as Font;
  return opened[name];
}

/** Text that both weights are known to print, from left to right. */
export function isPlainLatin(text: string): boolean {
  return /^[\n -\u017f\u2010-\u2027\u202f€]*$/.test(text);
}

/** The font that has this character, if any does. */
export function fontFor(character: string, weight: Weight): FontName | undefined {
  return [weight, 'fallback' as const].find((name) =>
    openFont(name).hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
  );
}

/** The fallback font sets letters side by side. That is right for these scripts, and not for those that join them. */
const unjoined =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Bopomofo}\p{sc=Ethiopic}\p{sc=Thai}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}\p{sc=Tifinagh}\p{sc=Common}\p{sc=Inherited}]/u;

/** The characters that a PDF cannot show as they are written. */
export function unprintable(text: string): string[] {
  if (isPlainLatin(text)) return [];
  return [...new Set(text.normalize().replace(/[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, ''))].filter(
    (character) => {
      const font = fontFor(character, 'bold');
      return !font || (font === 'fallback' && !unjoined.test(character));
    },
  );
}
