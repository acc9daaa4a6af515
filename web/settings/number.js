// Reads a number in the ways that people type and paste one: "0,02", "1/50", "20 ms", "(0, -9.81, 0)",
// "gravity = 9.81f * 2; // down". Text with two possible meanings gets a message, never a guess.
import { throwProblem } from '../engine/problem.js';
import { rounded } from '../text/numbers.js';
import { calculate } from './arithmetic.js';
import { areSeveral, isAmbiguous, valueOfDigits, withoutGroupingMarks } from './digits.js';
import { normalize, valueIn } from './typed-text.js';
import { inSymbols, unitsFor } from './units.js';

/** @typedef {import('./units.js').Unit} Unit */

/**
 * What a number must measure.
 * @typedef {object} Expected
 * @property {string} unit A unit of the option table.
 * @property {boolean} [isTimestep] A frame rate may stand for the length of a step, and the reverse.
 * @property {Unit['length']} [length] If this is given, the other kind of length is a wrong unit.
 * @property {Unit['time']} [time] What its times are counted in. The default is seconds.
 */

/**
 * Rejects the text that is being read.
 * @typedef {(code: string, allowed?: string[]) => never} Reject
 */

/** Longer text is no number. The limit keeps the regular expressions quick. */
const LONGEST = 300;

/** A cast to a fractional type changes no number. */
const CAST = /\((?:float|double)\) ?|\b(?:float|double)(?=\()| as f(?:32|64)/g;

/** A bracketed list, after a name such as "new Vector3" or after none. Its name and its parts are captured. */
const VECTOR = /(?:new )?([a-z][\w.:]*(?:<\w+>)?)? ?\(([^()]*[,:][^()]*)\)/;
const VECTOR_NAME = /vec|float[23]|gravity|velocity/;
const AXIS_LABEL = /^ ?[xyz] ?[:=]/;
const ZERO = /^[+-]?[0.]+f?$/;

/** The units of what a game keeps in a vector. */
const DIRECTED = ['m/s', 'm/s²'];

/** Two numbers with a dash or a tilde between them are more often a range than a subtraction. */
const RANGE = /^[\d.,]+ ?[-~] ?[\d.,]+[^\d*/+-]*$/;

/** Text that was probably meant as a unit, though it is not a known one. */
const LIKE_A_UNIT = /^\p{L}[^\d*+=]*$/u;

/** These are names of values, and no variables. */
const NOT_FINITE = ['nan', 'infinity'];

/** The first name in a calculation, such as "time.deltatime". */
const NAME = /(?<![\p{L}\w.])[\p{L}_][\p{L}\w.]*/u;

/**
 * The value in typed text, with round brackets only, no quotes, and no space around a sign. The space in
 * "30, 60" stays, because those are two numbers.
 * @type {(value: string, isRate?: boolean) => string}
 */
function expressionIn(value, isRate) {
  const text = valueIn(isRate ? value.replace(/\s/g, ' ') : value);
  const spaced = withoutGroupingMarks(text)
    .replace(/[[{]/g, '(')
    .replace(/[\]}]/g, ')')
    .replace(/(?:[\s`\p{QMark}]|(?<=\d)_)+/gu, ' ');
  return inSymbols(spaced.trim())
    .replace(CAST, '')
    .replace(/ ?([/.+-]) ?/g, '$1');
}

/**
 * Replaces a vector by its one part that is not 0.
 * @type {(text: string, reject: Reject) => string}
 */
function withoutVector(text, reject) {
  const bracketed = /^0f?,[^,()]+,[^,()]+$/.test(text) ? `(${text})` : text;
  return bracketed.replace(VECTOR, (whole, name, inside) => {
    if (name && !VECTOR_NAME.test(name)) return whole;
    if (!name && /^0,[1-9]\d*$/.test(inside))
      reject('ambiguous', [inside.slice(2), inside.replace(',', '.')]);
    // In "(9,81)", the comma is a decimal mark.
    if (!name && /^-?\d+,\d+(?![\d.]*,)(?!\.)/.test(inside)) return whole;
    const parts = String(inside)
      .split(',')
      .map((part) => part.replace(AXIS_LABEL, '').trim());
    const others = parts.filter((part) => !ZERO.test(part));
    return others.length > 1 ? reject('severalNumbers') : `(${others[0] ?? 0})`;
  });
}

/** @type {(unit: Unit, expected: Expected) => boolean} */
function suits(unit, { unit: wanted, isTimestep = false, length, time = 's' }) {
  if (unit.length && length && unit.length !== length) return false;
  if (unit.time && unit.time !== time) return false;
  return unit.measures === wanted || (isTimestep && ['s', 'fps'].includes(unit.measures));
}

/** @type {(number: number, unit: Unit, expected: Expected) => number} */
function convert(number, { divisor, measures }, expected) {
  // Rounding makes 33.3 ms into 0.0333, and not 0.033299999999999996.
  const whole = divisor === 1 ? number : rounded(number / divisor, 15);
  // A rate of 0 or less stays as typed, so that the core's message can quote it.
  return measures !== expected.unit && whole > 0 ? 1 / whole : whole;
}

/**
 * What a frame rate's unit measures after a fraction. "1/60 fps" is a step: one over 60 fps.
 * @type {(text: string, unit: Unit, reject: Reject) => Unit}
 */
function afterFraction(text, unit, reject) {
  const [, numerator, denominator] = /^\(?(1|1000)(?:\.0*)?f?\/\(?([\d.]+)/.exec(text) ?? [];
  if (unit.measures !== 'fps' || !numerator) return unit;
  if (numerator === '1000') reject('ambiguous', [`${denominator} fps`, `1000/${denominator}`]);
  return { measures: 's', divisor: 1 };
}

/**
 * @param {string} option the name that an error uses
 * @param {string} value what was typed
 * @param {Expected} expected
 * @returns {number} a finite number, in the expected unit
 */
export function readNumber(option, value, expected) {
  /** @type {Reject} */
  const reject = (code, allowed) => throwProblem({ code, option, value, allowed });
  if (value.trim().length > LONGEST) reject('notNumber');
  const isRate = expected.isTimestep === true;
  const typed = expressionIn(value, isRate);
  const text = DIRECTED.includes(expected.unit) ? withoutVector(typed, reject) : typed;
  if (RANGE.test(text)) reject('severalNumbers');

  const { number, rest } = calculate(text, (digits, exponent) => {
    if (areSeveral(digits, isRate)) reject('severalNumbers');
    const readings = ['', '.'].map((mark) => text.replace(digits, digits.replace(',', mark)));
    return isAmbiguous(digits) ? reject('ambiguous', readings) : valueOfDigits(digits, exponent);
  });

  const suffix = normalize(rest);
  const candidates = suffix ? unitsFor(suffix) : [];
  const unit = candidates.find((candidate) => suits(candidate, expected));
  if (suffix && !unit) {
    if (!Number.isNaN(number) && (candidates.length > 0 || LIKE_A_UNIT.test(suffix))) reject('wrongUnit');
    const name = /[*/+(]/.test(text) && NAME.exec(rest);
    if (name && !NOT_FINITE.includes(name[0])) reject('unknownName', [spellingIn(value, name[0])]);
    reject('notNumber');
  }
  const converted = unit ? convert(number, afterFraction(text, unit, reject), expected) : number;
  return Number.isFinite(converted) ? converted : reject('notNumber');
}

/**
 * A name in the capitals that it was typed in.
 * @type {(value: string, name: string) => string}
 */
function spellingIn(value, name) {
  const start = value.toLowerCase().lastIndexOf(name);
  return start < 0 ? name : value.slice(start, start + name.length);
}

/**
 * The unit that was typed after a number, if it is a known one.
 * @param {string} value
 * @returns {Unit & { text: string } | undefined}
 */
export function typedUnit(value) {
  if (value.trim().length > LONGEST) return undefined;
  const { number, rest } = calculate(expressionIn(value).replace(VECTOR, '1'), () => 1);
  const text = Number.isNaN(number) ? '' : normalize(rest);
  const unit = unitsFor(text).find(({ time }) => time !== 'frame');
  return unit && { ...unit, text };
}
