const maximum = 130;

/** The first 130 characters and an ellipsis. An emoji counts as one, and is never cut in two. */
export function shorten(text: string): string {
  const characters = [...text];
  return characters.length > maximum ? `${characters.slice(0, maximum).join('').trimEnd()}…` : text;
}
