import type { Step } from '@ontslagportaal/contracts';

export type StepState = 'completed' | 'current' | 'upcoming';

/** The current step is the flagged one, or else the first. A last step that is done shows as done. */
export function stepStates(steps: readonly Pick<Step, 'is_current' | 'is_complete'>[]): StepState[] {
  const current = Math.max(
    0,
    steps.findIndex(({ is_current }) => is_current),
  );
  return steps.map(({ is_complete }, index) =>
    is_complete ? 'completed' : index === current ? 'current' : 'upcoming',
  );
}
