import { expect, test } from 'vitest';
import { boxesOf, enterDigits } from './enter-digits.ts';

test.each([' 012345', '012 345', '012-345', '012345 is je inlogcode'])(
  '%j fills all boxes from any of them',
  (text) => {
    for (const box of [0, 3, 5]) expect(enterDigits('99', box, text)).toEqual({ code: '012345', next: 5 });
  },
);

test.each([
  ['a digit moves on', '1', 1, '2', '12', 2],
  ['a digit replaces the one in its box', '123', 1, '9', '193', 2],
  ['a letter changes nothing', '123', 1, 'a', '123', 1],
  ['emptying a box leaves the later digits in place', '123', 1, '', '1 3', 1],
  ['a digit can skip boxes', '', 2, '7', '  7', 3],
  ['a part of a code stops at the last box', '1234', 4, '567', '123456', 5],
])('%s', (_, before, box, text, code, next) => {
  expect(enterDigits(before, box, text)).toEqual({ code, next });
});

test('there are always six boxes', () => {
  expect(boxesOf('1 3')).toEqual(['1', ' ', '3', ' ', ' ', ' ']);
});
