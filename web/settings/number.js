// Numbers, in the ways that people type and paste them.
import { refuse } from '../engine/problem.js';

const LONGEST = 100;
const NUMBER = String.raw`([+-]?)([\d., ]*\d[.,]?)(e[+-]?\d+)?(?:f(?![a-z]))?`;
const TYPED = new RegExp(`^${NUMBER}(?:/${NUMBER})? ?([^\\d.,].*)?$`);

/**
 * Each unit's spellings, what it measures, and how many of it make one of the core's.
 * @type {[RegExp, string, number][]}
 */
const UNITS = [
  [/^(s|secs?|seconds?|초)$/, 's', 1],
  [/^(ms|밀리초)$/, 's', 1000],
  [/^(fps|hz|프레임)$/, 'fps', 1],
  [/^(°|deg|degrees?|도)$/, '°', 1],
  [/^(m|met(re|er)s?|미터|px|pixels?|픽셀)$/, 'm', 1],
  [/^cm$/, 'm', 100],
  [/^(m|px)\/s$/, 'm/s', 1],
  [/^(m|px)\/s(²|\^?2|\/s)$/, 'm/s²', 1],
  [/^\/s$/, '/s', 1],
  [/^\/s(²|\^?2)$/, '/s²', 1],
  [/^%$/, '', 100],
  [/^[x×배]$/, '', 1],
];

/**
 * Full-width forms become ASCII and invisible marks go. NFKC would also turn 10² into 102.
 * @param {string} text
 */
export const tidy = (text) =>
  text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/\p{Cf}/gu, '')
    .replace(/[−‐-—]/g, '-')
    .replace(/\s+/g, ' ')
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
  const text = value.length > LONGEST ? '' : tidy(value).replace(/ ?([/.,+-]) ?| ?;$/g, '$1');
  const parts = TYPED.exec(text) ?? refuse({ code: 'notNumber', option, value });
  const [top, bottom] = [1, 4].map((at) => {
    const [sign = '', digits = '1', exponent = ''] = parts.slice(at);
    if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) {
      const allowed = ['', '.'].map((mark) => sign + digits.replace(',', mark));
      refuse({ code: 'ambiguous', option, value, allowed });
    }
    return Number(sign + plainDigits(digits) + exponent);
  });
  const suffix = parts[7];
  const [, measures, per] = suffix ? (UNITS.find(([spelt]) => spelt.test(suffix)) ?? []) : [0, unit, 1];
  const number = top / bottom / (per ?? NaN);
  if (!Number.isFinite(number)) refuse({ code: 'notNumber', option, value });
  if (measures === unit) return number;
  const isStep = /^(dt|fps|fixedStep|frameTimes)$|\.fps$/.test(option) && /^(fp)?s$/.test(`${measures}`);
  if (!isStep) refuse({ code: 'wrongUnit', option, value });
  return number > 0 ? 1 / number : number;
}
