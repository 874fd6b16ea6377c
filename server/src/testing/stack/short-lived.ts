/**
 * Node's flags for a process that lives as long as a test file. Optimising the embedded database's WebAssembly wins its
 * processor time back only for the busiest functions. Collecting garbage often and on several threads never does.
 */
export const shortLived: string[] = [
  '--wasm-tiering-budget=400000000',
  '--min-semi-space-size=32',
  '--single-threaded-gc',
];

/** All that a server under test gets of the developer's environment, which may hold a DATABASE_URL. */
export function inherited(): Record<string, string | undefined> {
  const { PATH, SystemRoot, TMPDIR, NODE_COMPILE_CACHE } = process.env;
  return { PATH, SystemRoot, TMPDIR, NODE_COMPILE_CACHE };
}
