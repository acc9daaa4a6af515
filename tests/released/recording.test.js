// The comparison behind every pinned test has to notice what a user's program would.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertKeeps, parseLines, stringifyLines, summarise } from './recording.js';

const heights = Float64Array.from({ length: 100 }, (_, i) => i);
const RESULT = { apex: 2.4, y: heights, max: Infinity, rate: undefined, list: [1, NaN], allowed: ['a', 'b'] };
const [recorded] = parseLines(stringifyLines([summarise(RESULT)]));

const compare = (changes) => assertKeeps(summarise({ ...RESULT, ...changes }), recorded, 'result');

test('a result may gain fields and choices', () => {
  assert.doesNotThrow(() => compare({ added: 1, allowed: ['a', 'c', 'b'] }));
});

for (const [name, changes] of Object.entries({
  'another number': { apex: 2.4000001 },
  'NaN for a number': { apex: NaN },
  'text for a number': { apex: '2.4' },
  'a lost field': { apex: undefined },
  'a number for infinity': { max: 1e300 },
  'null for undefined': { rate: null },
  'a longer list': { list: [1, NaN, 3] },
  'a lost choice': { allowed: ['a'] },
  'one other value in a column': { y: heights.with(7, 7.001) },
  'an array for a Float64Array': { y: [...heights] },
})) {
  test(`${name} fails`, () => assert.throws(() => compare(changes), assert.AssertionError));
}
