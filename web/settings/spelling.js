// One setting, to and from the text of an attribute, a link or a field.
import { MAX_LIST } from '../engine/generated/layout.js';
import { refuse } from '../engine/problem.js';
import { readNumber, tidy } from './number.js';
import { attributeOf, SETTINGS } from './table.js';

/** @type {Record<string, RegExp>} */
const ALSO_CALLED = {
  'explicit-euler': /^(explicit|(forward)?euler)$/,
  'semi-implicit-euler': /^(semiimplicit|symplectic(euler)?)$/,
  'velocity-verlet': /^verlet$/,
  rk4: /^rungekutta4?$/,
};

/** @param {string} text */
const letters = (text) => tidy(text.normalize()).replace(/[ -]|[,.;]$/g, '');

/** @type {(option: string, value: string) => number[]} */
function readList(option, value) {
  const entries = tidy(value)
    // No entry starts like the "016" of 0,016.
    .split(/;|,(?![\d.])|(?<!\d),|(?<![/+-]) (?=[\d.])(?!0\d)/)
    // Between digits, a comma is a decimal mark unless the text cannot be one number.
    .flatMap((part) => (/\.|,.*,|\/.*\//.test(part) ? part.split(/,(?!0\d)/) : part))
    .map((entry) => entry.trim())
    .filter(Boolean);
  const { length } = entries;
  if (!length || length > MAX_LIST)
    refuse({ code: 'listLength', option, value: length, min: 1, max: MAX_LIST });
  const [unit] = entries.join().match('ms|milliseconds?|밀리초|fps|hz|프레임') ?? [];
  return entries.map((entry) => {
    const number = readNumber(option, entry, 's');
    // "16,33" alone may be one step or two. In "16, 33 ms" the unit may be meant for both.
    const allowed =
      length < 2 && /[1-9]0*,[1-9]/.test(entry)
        ? ['.', ';'].map((mark) => entry.replace(',', mark))
        : unit && /\df?$/.test(entry) && ['s', unit].map((each) => `${entry} ${each}`);
    return allowed ? refuse({ code: 'ambiguous', option, value: entry, allowed }) : number;
  });
}

/**
 * @param {string} option
 * @param {string} value
 * @param {Record<string, string>} [words] the reader's names for choices, which count too
 * @param {import('./table.js').Row} [row]
 * @returns {any} `undefined` for an option that is switched off
 */
export function readSetting(option, value, words = {}, row = SETTINGS[option]) {
  const { unit, choices, min = -Infinity } = row;
  const word = letters(value);
  if (choices) {
    const choice = choices.find(
      (name) => [name, words[name] ?? name].map(letters).includes(word) || ALSO_CALLED[name]?.test(word),
    );
    return choice ?? refuse({ code: 'notChoice', option, value, allowed: choices });
  }
  if (unit === 'switch') {
    if (['', 'true', 'on', 'yes', '1', letters(attributeOf(option))].includes(word)) return true;
    return /^(false|off|no|0)$/.test(word) ? false : refuse({ code: 'notSwitch', option, value });
  }
  if (unit === 'list') return readList(option, value);
  if (/^(off|none)$/.test(word) && /^(fixedStep|maxFall|\w+At)$/.test(option)) return undefined;
  const number = readNumber(option, value, unit);
  return number < min ? refuse({ code: 'from', option, value: number, min }) : number;
}

/**
 * The shortest text that reads back as this very value: 1/60 stays a fraction.
 * @param {any} value
 * @returns {string}
 */
export function writeSetting(value) {
  if (value === undefined) return 'off';
  if (Array.isArray(value) || value instanceof Float64Array) return Array.from(value, writeSetting).join(';');
  const text = String(value);
  if (typeof value !== 'number') return text;
  const rate = +(1 / value).toPrecision(6);
  return text.length > 10 && 1 / rate === value ? `1/${rate}` : text.replace('e+', 'e');
}
