// Reads what the names in a script stand for, where the script does not say: "jumpForce = 5; isGrounded = grounded".
import { SCRIPT_MAX_GIVEN } from '../engine/generated/layout.js';
import { throwProblem } from '../engine/problem.js';
import { fitsAsWord } from '../engine/script-memory.js';
import { script } from '../text/languages.js';
import { readNumber } from './number.js';

/** @typedef {import('../engine/script-arguments.js').GivenValue} GivenValue */

/** What a name can stand for, besides a number. */
export const MEANINGS = ['true', 'false', ...Object.keys(script.en.meanings)];

/** A semicolon or a line's end parts two entries. So does a comma or a space, if a name and its sign come next. */
const SEPARATOR = /[;\n]|(?<=[^\s=])(?:\s*,\s*|\s+)(?=[\p{L}_][\p{L}\p{N}_.]*\s*=)/u;

/** @type {(option: string, text: string) => GivenValue} */
export function readAnswer(option, text) {
  const word = text.trim().toLowerCase();
  if (word === 'true' || word === 'false') return word === 'true';
  if (MEANINGS.includes(word)) return /** @type {GivenValue} */ (word);
  // A value may be copied from an Inspector as a vector.
  const isVector = /\(.*,.*\)/.test(text);
  return readNumber(option, text, { unit: isVector ? 'm/s' : '' });
}

/**
 * @param {string} text
 * @returns {Record<string, GivenValue>}
 */
export function readGiven(text) {
  const option = 'given';
  const entries = text
    .normalize('NFKC')
    .split(SEPARATOR)
    .filter((entry) => entry.trim());
  if (entries.length > SCRIPT_MAX_GIVEN)
    throwProblem({ code: 'listLength', option, value: entries.length, min: 0, max: SCRIPT_MAX_GIVEN });
  return Object.fromEntries(
    entries.map((entry) => {
      const [, name, value] = /^\s*(\S.*?)\s*=([^=]*)$/.exec(entry) ?? [];
      if (!name || !fitsAsWord(name)) throwProblem({ code: 'notPair', option, value: entry.trim() });
      return [name, readAnswer(option, value)];
    }),
  );
}

/** @param {Record<string, GivenValue | undefined>} given */
export const writeGiven = (given) =>
  Object.entries(given)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name} = ${value}`))
    .join('; ');
