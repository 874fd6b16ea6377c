/** Written for each baseline by `src/baselines/host-config.ts`. */
declare module '#pages' {
  export const remotes: import('@ontslagportaal/contracts').ComposedRemote[];
  /** By `<remote>/<module>`. */
  export const pages: Record<string, () => Promise<{ default: import('react').ComponentType }>>;
}
