// What the tests of numbers and of settings share: text as people type it, and what comes of it.
import assert from 'node:assert/strict';
import fc from 'fast-check';

export const SEEDED = { seed: 1, numRuns: 5000 };

const PIECES = [
  ...'0123456789',
  ...'.,/;+-− \n\t"[]()_%*=°²ef０．，\u200b\u00a0',
  ...['000', '1e308', '1e-320', 'ms', ' s', 'fps', 'm/s', 'cm', '초', 'off', 'NaN', 'Infinity', 'rk4'],
];

/** Mostly near misses: wholly random text hardly ever gets past the first check. */
export const anyText = fc.oneof(
  { weight: 9, arbitrary: fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 7 }) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);

export const finite = fc.double({ noNaN: true, noDefaultInfinity: true }).filter((n) => !Object.is(n, -0));

/** `{ value }`, or the problem with its message, which has to name the option and be whole. */
export function outcomeOf(read, option, ...rest) {
  try {
    return { value: read(option, ...rest) };
  } catch (error) {
    if (!error.problem) throw error;
    assert.ok(error.message.startsWith(option), error.message);
    assert.doesNotMatch(
      error.message.replace(/".*"/s, '').replace(error.problem.allowed ?? '', ''),
      /undefined|NaN|[{}]/,
    );
    return { ...error.problem, message: error.message };
  }
}
