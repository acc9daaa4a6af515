// Reading the unit that follows a number: "ms", "cm/s²", "px/frame".
import { typing } from '../text/languages.js';

/**
 * @typedef {object} Unit
 * @property {string} measures The unit in the option table that it converts to.
 * @property {number} divisor How many of it make one of those.
 * @property {'m' | 'px'} [length] Whether its length is metric or in pixels.
 * @property {'s' | 'frame'} [time] Whether its time is by the clock or in frames.
 */

/** @typedef {Unit & { symbols: string[], word?: keyof typeof typing.en.units }} SimpleUnit */

/** @type {SimpleUnit[]} */
const SIMPLE_UNITS = [
  { symbols: ['s'], word: 'second', measures: 's', divisor: 1, time: 's' },
  { symbols: ['ms'], word: 'millisecond', measures: 's', divisor: 1000, time: 's' },
  { symbols: ['us', 'µs', 'μs'], word: 'microsecond', measures: 's', divisor: 1e6, time: 's' },
  { symbols: [], word: 'frame', measures: 's', divisor: 1, time: 'frame' },
  { symbols: ['hz'], word: 'frameRate', measures: 'fps', divisor: 1 },
  { symbols: ['m'], word: 'metre', measures: 'm', divisor: 1, length: 'm' },
  { symbols: ['cm'], word: 'centimetre', measures: 'm', divisor: 100, length: 'm' },
  { symbols: ['mm'], word: 'millimetre', measures: 'm', divisor: 1000, length: 'm' },
  { symbols: [], word: 'worldUnit', measures: 'm', divisor: 1 },
  { symbols: ['px'], word: 'pixel', measures: 'm', divisor: 1, length: 'px' },
  { symbols: ['°', 'º', '˚'], word: 'degree', measures: '°', divisor: 1 },
  { symbols: ['rad'], word: 'radian', measures: '°', divisor: Math.PI / 180 },
  { symbols: ['%'], word: 'percent', measures: '', divisor: 100 },
  { symbols: ['×'], word: 'times', measures: '', divisor: 1 },
];

/**
 * What stands above the line in "/s".
 * @type {Unit}
 */
const NO_UNIT = { measures: '', divisor: 1 };

/** The ways to write that a time is squared, besides dividing by it twice. */
const SQUARES = ['²', '^2', '**2', '2'];

/** A negative power of seconds at the end of a unit, as in "m·s⁻²" and "ms^-2". */
const NEGATIVE_POWER = /[ *.\xb7\u22c5]?s(?:\^?-|\u207b)([12\xb9\xb2])$/;

/** Each language's phrases, as a pattern and the symbols that replace it. */
const PHRASES = Object.values(typing).flatMap(({ phrases }) =>
  phrases.map(([pattern, symbols]) => ({ pattern: new RegExp(pattern, 'g'), symbols })),
);

/**
 * Rewrites "400 pixels per second" as "400 pixels/second".
 * @param {string} text in lower case, with single spaces
 */
export const inSymbols = (text) =>
  PHRASES.reduce((rewritten, { pattern, symbols }) => rewritten.replace(pattern, symbols), text).replace(
    NEGATIVE_POWER,
    (_, power) => ('1¹'.includes(power) ? '/s' : '/s²'),
  );

/** @param {SimpleUnit} unit */
function spellingsOf({ symbols, word }) {
  const words = word ? Object.values(typing).flatMap(({ units }) => units[word].split(', ')) : [];
  return [...symbols, ...words];
}

const SPELLINGS = SIMPLE_UNITS.map(spellingsOf);

/**
 * One word can be two units: Korean has one word for a frame and for frames a second.
 * @type {(text: string) => Unit[]}
 */
const simpleUnitsFor = (text) => SIMPLE_UNITS.filter((_, i) => SPELLINGS[i].includes(text));

/**
 * Reads what stands below the line: a second or a frame, which may be squared.
 * @param {string[]} parts the text after each "/"
 * @returns {{ time: Unit['time'], isSquared: boolean } | undefined}
 */
function readDenominator(parts) {
  const square = SQUARES.find((ending) => parts.length === 1 && parts[0].endsWith(ending));
  const words = square ? [parts[0].slice(0, -square.length)] : parts;
  const times = words.map((word) => simpleUnitsFor(word).find(({ divisor }) => divisor === 1)?.time);
  const [time] = times;
  if (!time || times.length > 2 || times.at(-1) !== time) return undefined;
  return { time, isSquared: square !== undefined || times.length === 2 };
}

/**
 * Every unit that a text can mean. There are none if it is not a known unit.
 * @param {string} text in lower case, with no space around a "/"
 * @returns {Unit[]}
 */
export function unitsFor(text) {
  const [above, ...below] = text.split('/');
  if (below.length === 0) return simpleUnitsFor(above);

  const denominator = readDenominator(below);
  const [numerator] = above === '' ? [NO_UNIT] : simpleUnitsFor(above);
  if (!numerator || !denominator) return [];
  const { measures, divisor, length } = numerator;
  const { time, isSquared } = denominator;
  if (numerator.time && numerator.time !== time && !isSquared) {
    // This is frames a second, or the time of one frame.
    return time === 's' ? simpleUnitsFor('hz') : [numerator];
  }
  if (measures !== 'm' && numerator !== NO_UNIT) return [];
  return [{ measures: `${measures}/s${isSquared ? '²' : ''}`, divisor, length, time }];
}

/**
 * Whether a unit of the option table involves time, and so changes when a game counts in frames.
 * @param {string} unit
 */
export const involvesTime = (unit) => unitsFor(unit).some(({ time }) => time);

/**
 * A unit of the option table as a reader sees it, in their own lengths and times.
 * @param {string} unit
 * @param {{ length?: string, time?: string }} names
 */
export const writeUnit = (unit, { length = 'm', time = 's' }) =>
  (involvesTime(unit) ? unit.replace('s', time) : unit).replace(/^m/, length);
