// Numbers, in the ways that people type and paste them.
import { refuse } from '../engine/problem.js';

const LONGEST = 100;
const NUMBER = String.raw`([+-]?)([\d., ]*\d[.,]?)(?: ?(e[+-]?\d+))?(?: ?[fd](?![a-z]))?`;
const TYPED = new RegExp(`^${NUMBER}(?:/${NUMBER})? ?([^\\d.,].*)?$`);

// Bundlers escape strings but not regular expressions, and a host page may not be UTF-8. So the
// regular expressions here are ASCII.

/**
 * Each unit's spellings as a pattern, what it measures, and how many of it make one of the core's.
 * @type {[string, string, number?][]}
 */
const UNITS = [
  ['s|secs?|seconds?|초', 's'],
  ['ms|msecs?|milliseconds?|밀리초', 's', 1000],
  ['fps|hz|프레임', 'fps'],
  ['°|deg|degrees?|도', '°'],
  ['m|met(re|er)s?|미터|px|pixels?|픽셀', 'm'],
  ['cm', 'm', 100],
  ['(m|px)/s', 'm/s'],
  ['cm/s', 'm/s', 100],
  ['(m|px)/s(²|\\^?2|/s)', 'm/s²'],
  ['cm/s(²|\\^?2|/s)', 'm/s²', 100],
  ['/s', '/s'],
  ['/s(²|\\^?2|/s)', '/s²'],
  ['%', '', 100],
  ['x|×|배', ''],
];

/**
 * Full-width forms and unit signs (㎳) become ASCII. Invisible marks, quotes and brackets go.
 * NFKC on all of the text would also turn 10² into 102.
 * @param {string} text
 */
export const tidy = (text) =>
  text
    .replace(/[\uff01-\uff5e\u3380-\u33df]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}\u2212]/gu, '-') // dashes and −
    .replace(/[\u2044\u2215\xf7]/g, '/') // ⁄ ∕ ÷
    .replace(/[\s_()[\]{}\p{QMark}]+/gu, ' ')
    .trim()
    .toLowerCase();

/**
 * @param {string} digits with any separators
 * @returns {string} as JavaScript writes them, or text that is no number
 */
function plainDigits(digits) {
  if (/^\d*[.,]?\d*$/.test(digits)) return digits.replace(',', '.');
  const [, whole, , point = '', fraction = ''] =
    /^([1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:(?!\2)([.,])(\d*))?$/.exec(digits) ?? [];
  return whole ? whole.replace(/\D/g, '') + (point && '.') + fraction : '?';
}

/**
 * @param {string} option named in the error
 * @param {string} value what was typed
 * @param {string} unit what it should measure. A rate may stand for a step's length, and the reverse.
 * @returns {number}
 */
export function readNumber(option, value, unit) {
  // The space in "30, 60" stays: those are two numbers.
  const text = tidy(value).replace(/ ?([/.+-]) ?| ?[,;]$/g, '$1');
  const parts = (text.length < LONGEST && TYPED.exec(text)) || refuse({ code: 'notNumber', option, value });
  const [top, bottom] = [1, 4].map((at) => {
    const [sign = '', digits = '1', exponent = ''] = parts.slice(at);
    if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) {
      const allowed = ['', '.'].map((mark) => text.replace(digits, digits.replace(',', mark)));
      refuse({ code: 'ambiguous', option, value, allowed });
    }
    return Number(sign + plainDigits(digits) + exponent);
  });
  const suffix = parts[7];
  const [, measures, per = 1] = suffix
    ? (UNITS.find(([spelt]) => suffix.match(`^(${spelt})$`)) ?? [])
    : [0, unit];
  // Rounded, so that 33.3 ms is 0.0333 and not 0.033299999999999996.
  let number = per > 1 ? +(top / bottom / per).toPrecision(15) : top / bottom;
  if (measures !== unit) {
    const isStep = /^(dt|fps|fixedStep|frameTimes)$|\.fps$/.test(option) && /^(fp)?s$/.test(`${measures}`);
    if (!isStep)
      refuse({
        code: measures !== undefined || /^\p{L}\D*$/u.test(suffix) ? 'wrongUnit' : 'notNumber',
        option,
        value,
      });
    if (number > 0) number = 1 / number;
  }
  return Number.isFinite(number) ? number : refuse({ code: 'notNumber', option, value });
}
