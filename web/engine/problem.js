// Errors for invalid input. Each carries a `problem`, from which its message can be written in any language.
import { problems } from '../text/en/problems.js';
import { wordProblem } from '../text/word-problem.js';
import { readProblem } from './memory.js';

/**
 * What went wrong, ready to be worded in any language.
 * @typedef {object} Problem
 * @property {string} code a key of `problems` in web/text, or of its `script.problems`, or `outOfRange`
 * @property {string} option
 * @property {unknown} [value]
 * @property {string} [other] the second option, where two are involved
 * @property {number} [min] with `unreachable`: the nearest height below, or -Infinity
 * @property {number} [max] with `unreachable`: the nearest height above, or Infinity
 * @property {number} [rule] flags for what the range excludes
 * @property {readonly string[]} [allowed]
 * @property {import('./script.js').ScriptQuestion} [question] with `question`: why a script cannot be run
 */

/**
 * Throws an error with an English message and this `problem`.
 * @param {Problem} problem
 * @param {ErrorConstructor} [ErrorClass]
 * @returns {never}
 */
export function throwProblem(problem, ErrorClass = RangeError) {
  throw Object.assign(new ErrorClass(wordProblem(problem, problems)), { problem });
}

/**
 * Throws if a C function failed.
 * @param {number} status what it returned
 */
export function check(status) {
  if (status) throwProblem(readProblem(status));
}

/**
 * Gives what `call` returns, or the problem with its input.
 * @template Value
 * @param {() => Value} call
 * @returns {{ value: Value, problem?: undefined } | { value?: undefined, problem: Problem }}
 */
export function attempt(call) {
  try {
    return { value: call() };
  } catch (error) {
    return { problem: problemOf(error) };
  }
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
