/** Who asks, and in which language. An answer that was asked for otherwise is of no use. */
export interface Asker {
  readonly token: string | undefined;
  readonly language: string;
}

export const callTimeoutMs: number = 30_000;

/** An answer that has waited longer may be out of date. */
const keptMs = 10_000;

/** A global, because the script that asks runs before the shell's has arrived. */
const page = globalThis as { ontslagportaalEarlyAnswers?: Map<string, Promise<Response>> | undefined };

const keyOf = (url: string, { token, language }: Asker) => [url, token, language].join(' ');

export function callHeaders({ token, language }: Asker): Record<string, string> {
  return {
    accept: 'application/json',
    'accept-language': language,
    ...(token && { authorization: `Bearer ${token}` }),
  };
}

/** Makes these GET calls now, for `send` to find. A `{field}` in one waits for the `data` of the call before it. */
export function askEarly(urls: readonly string[], asker: Asker): void {
  const answers = new Map<string, Promise<Response>>();
  page.ontslagportaalEarlyAnswers = answers;
  setTimeout(forgetEarlyAnswers, keptMs);

  function ask(url: string): Promise<Response> {
    const signal = AbortSignal.timeout(callTimeoutMs);
    const answer = fetch(url, { headers: callHeaders(asker), cache: 'no-store', signal });
    answers.set(keyOf(url, asker), answer);
    return answer;
  }

  async function askAfter(before: Promise<Response>, url: string): Promise<Response> {
    const { data } = await (await before).clone().json();
    return ask(url.replace(/{(\w+)}/g, (_, field: string) => encodeURIComponent(data[field])));
  }

  let last: Promise<Response> | undefined;
  for (const url of urls) {
    last = last && url.includes('{') ? askAfter(last, url) : ask(url);
    // A failure is for the one who takes the answer, and perhaps nobody does.
    last.catch(() => undefined);
  }
}

/** Each is given once. */
export function takeEarlyAnswer(url: string, asker: Asker): Promise<Response> | undefined {
  const answer = page.ontslagportaalEarlyAnswers?.get(keyOf(url, asker));
  page.ontslagportaalEarlyAnswers?.delete(keyOf(url, asker));
  return answer;
}

export function forgetEarlyAnswers(): void {
  page.ontslagportaalEarlyAnswers = undefined;
}
