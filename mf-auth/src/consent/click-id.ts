let clickId: string | undefined;

/** Holds an advertisement's `gclid` from the address in memory. It is stored nowhere until consent is known. */
export function rememberClickId(params: URLSearchParams): void {
  clickId = params.get('gclid') ?? clickId;
}

export function rememberedClickId(): string | undefined {
  return clickId;
}
