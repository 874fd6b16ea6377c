import { limits } from '@ontslagportaal/contracts';

/** A code as it stands in its boxes, with a space for an empty one. */
export function boxesOf(code: string): string[] {
  return [...code.padEnd(limits.codeLength)];
}

/** The code after text was typed, pasted or filled into one box, and the box that is next. */
export function enterDigits(code: string, box: number, text: string): { code: string; next: number } {
  const digits = text.replace(/\D/g, '').slice(0, limits.codeLength);
  // A whole code fills all boxes, wherever it was pasted.
  const start = digits.length === limits.codeLength ? 0 : box;
  const boxes = boxesOf(code);
  if (text === '') boxes[box] = ' ';
  boxes.splice(start, digits.length, ...digits);
  return {
    code: boxes.slice(0, limits.codeLength).join('').trimEnd(),
    next: Math.min(start + digits.length, limits.codeLength - 1),
  };
}
