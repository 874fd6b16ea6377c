import { expect, test } from 'vitest';
import { preparations } from './preparation.ts';

test.each([
  { done: [false, false, false], open: [true, false, false] },
  { done: [true, false, false], open: [true, true, false] },
  { done: [true, true, false], open: [true, true, true] },
  { done: [false, true, true], open: [true, false, false] },
] as const)('a part opens once all earlier ones are done: $done', ({ done, open }) => {
  const parts = preparations({
    profile_complete: done[0],
    company_details_complete: done[1],
    documents_complete: done[2],
  });
  expect(parts.map((part) => part.done)).toEqual(done);
  expect(parts.map((part) => part.open)).toEqual(open);
});
