// Bad input, as errors that carry their facts.
import { problems } from '../text/en/problems.js';
import { wordProblem } from '../text/word-problem.js';
import { readProblem } from './memory.js';

/**
 * What went wrong, ready to be worded in any language.
 * @typedef {object} Problem
 * @property {string} code a key of `problems` in web/text, or `outOfRange`
 * @property {string} option
 * @property {unknown} [value]
 * @property {string} [other] the second option, where two are involved
 * @property {number} [min] with `unreachable`: the nearest height below, or -Infinity
 * @property {number} [max] with `unreachable`: the nearest height above, or Infinity
 * @property {number} [rule] flags for what the range excludes
 * @property {readonly string[]} [allowed]
 */

/**
 * @param {Problem} problem
 * @param {ErrorConstructor} [Kind]
 * @returns {never}
 */
export function refuse(problem, Kind = RangeError) {
  throw Object.assign(new Kind(wordProblem(problem, problems)), { problem });
}

/** @param {number} status what a C function returned */
export function check(status) {
  if (status) refuse(readProblem(status));
}

/**
 * The problem that an error from the core carries. Any other error is a bug, and is thrown on.
 * @param {unknown} error
 * @returns {Problem}
 */
export function problemOf(error) {
  const { problem } = /** @type {{ problem?: Problem }} */ (error);
  if (!problem) throw error;
  return problem;
}
