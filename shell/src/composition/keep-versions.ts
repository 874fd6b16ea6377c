interface Versioned {
  readonly name: string;
  readonly version: string;
}

/** The remotes that are on now, each in the version that this tab already has. The same array if nothing changes. */
export function keepVersions<Remote extends Versioned>(
  held: readonly Remote[],
  fresh: readonly Remote[],
): readonly Remote[] {
  const kept = fresh.map((remote) => held.find(({ name }) => name === remote.name) ?? remote);
  return kept.length === held.length && kept.every((remote) => held.includes(remote)) ? held : kept;
}

export function isOutdated(held: readonly Versioned[], fresh: readonly Versioned[]): boolean {
  return held.some((remote) => fresh.some(({ name, version }) => name === remote.name && version !== remote.version));
}
