import { expect, test } from 'vitest';
import { stepStates } from './step-states.ts';

const done = { is_complete: true, is_current: false };
const flagged = { is_complete: false, is_current: true };
const later = { is_complete: false, is_current: false };

test('the flagged step is the current one', () => {
  expect(stepStates([done, flagged, later])).toEqual(['completed', 'current', 'upcoming']);
});

test('without a flag the first is', () => {
  expect(stepStates([later, later])).toEqual(['current', 'upcoming']);
});

test('a last step that is done shows as done', () => {
  expect(stepStates([done, { ...done, is_current: true }])).toEqual(['completed', 'completed']);
});
