// Writes a problem as a message, in one language.
import { NOT_FRACTION, NOT_MAX, NOT_MIN, NOT_ZERO } from '../engine/generated/layout.js';
import { fill } from './fill.js';
import { rounded } from './numbers.js';

/** @typedef {import('../engine/problem.js').Problem} Problem */
/** @typedef {typeof import('./en/problems.js').problems} Words */

const LONGEST_QUOTE = 40;

/**
 * Drops the floating-point error from a bound.
 * @param {number} number
 */
const brief = (number) =>
  Math.abs(number) >= 1e21 || Number.isInteger(number) ? number : rounded(number, 12);

/**
 * A value as a message shows it. Long text is cut short.
 * @param {unknown} value
 */
export function quote(value) {
  if (typeof value === 'string') {
    return `"${value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value}"`;
  }
  if (Array.isArray(value)) return '[…]';
  if ((typeof value === 'object' && value !== null) || typeof value === 'function') return '{…}';
  return typeof value === 'bigint' ? `${value}n` : String(value);
}

/** @type {(problem: Problem) => keyof Words} */
function rangeWords({ min = 0, max = 0, rule = 0 }) {
  if (rule & NOT_FRACTION) return 'whole';
  if (rule & NOT_MIN) return 'above';
  if (rule & NOT_MAX) return 'below';
  if (rule & NOT_ZERO) return 'notZero';
  if (max < Infinity) return 'between';
  return min > -Infinity ? 'from' : 'finite';
}

/**
 * @param {Problem} problem
 * @param {Words} words
 * @param {(option: string) => string} [nameOf] what the reader knows an option as
 */
export function wordProblem(problem, words, nameOf = String) {
  const { code, option, other = '', min = NaN, max = NaN, allowed = [] } = problem;
  const key = code === 'outOfRange' ? rangeWords(problem) : /** @type {keyof Words} */ (code);
  return fill(words[key], {
    option: nameOf(option),
    other: nameOf(other),
    value: quote(problem.value),
    min: brief(min),
    max: brief(max),
    nearest: [min, max].filter(Number.isFinite).map(brief).join(', '),
    allowed: allowed.join(', '),
  });
}
