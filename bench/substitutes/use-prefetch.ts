// Takes the place of the shell's file of this name in both baselines.
export function usePrefetch(): void {
  // A baseline fetches a page when it is opened.
}
