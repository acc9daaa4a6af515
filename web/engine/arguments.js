// From JavaScript values to the doubles that C takes. Types are checked here, and ranges in C.
import { JUMP_OPTIONS, MAX_LIST, UNSET } from './generated/layout.js';
import { at, readNumber, wasm, writeList, writeNumber } from './memory.js';
import { throwProblem } from './problem.js';

/** @typedef {import('./option.js').Option} Option */
/** @typedef {import('./generated/layout.js').JumpOptions} JumpOptions */

/** @type {(option: string, value: unknown) => number} */
export function asNumber(option, value) {
  if (typeof value !== 'number') throwProblem({ code: 'notNumber', option, value }, TypeError);
  // The one number that C reads as "not given" goes as its neighbour, which is invalid.
  return value === UNSET ? UNSET * (1 - Number.EPSILON) : value;
}

/** @type {(option: string, value: unknown) => Record<string, any>} */
export function asObject(option, value) {
  // A Map or a promise has no fields to read, and would pass for an empty object.
  if (Object.prototype.toString.call(value) !== '[object Object]') {
    throwProblem({ code: 'notObject', option, value }, TypeError);
  }
  return /** @type {object} */ (value);
}

/**
 * Throws unless `option` is a key of `known`.
 * @type {(option: string, value: unknown, known: object) => void}
 */
export function checkName(option, value, known) {
  if (!Object.hasOwn(known, option)) {
    throwProblem({ code: 'unknown', option, value, allowed: Object.keys(known) }, TypeError);
  }
}

/** @type {(option: string, value: any, min: number, max: number) => unknown[]} */
export function asList(option, value, min, max) {
  if (!Array.isArray(value) && !(ArrayBuffer.isView(value) && 'length' in value)) {
    throwProblem({ code: 'notList', option, value }, TypeError);
  }
  const { length } = /** @type {unknown[]} */ (value);
  if (length > max) throwProblem({ code: 'listLength', option, value: length, min, max });
  return Array.from(/** @type {unknown[]} */ (value));
}

/** @type {(option: string, value: unknown, min: number) => number[]} */
export const asNumbers = (option, value, min) =>
  asList(option, value, min, MAX_LIST).map((entry) => asNumber(option, entry));

/**
 * An option's value as the double that C takes: a choice is its index, and a switch is 0 or 1.
 * @type {(option: string, value: unknown, row: Option) => number}
 */
export function encode(option, value, { kind, choices }) {
  if (choices) {
    const index = choices.indexOf(/** @type {string} */ (value));
    const ErrorClass = typeof value === 'string' ? RangeError : TypeError;
    if (index < 0) throwProblem({ code: 'notChoice', option, value, allowed: choices }, ErrorClass);
    return index;
  }
  if (kind === 'switch') {
    if (typeof value !== 'boolean') throwProblem({ code: 'notSwitch', option, value }, TypeError);
    return Number(value);
  }
  return asNumber(option, value);
}

/**
 * The reverse of `encode`.
 * @type {(value: number, row: Option) => any}
 */
export function decode(value, { kind, choices }) {
  if (choices) return choices[value];
  return kind === 'switch' ? value === 1 : value;
}

/**
 * Writes options over the defaults at `at.options`. An option that is `undefined` is not given.
 * @param {unknown} options
 * @param {Record<string, Option>} table
 */
export function writeOptions(options, table) {
  const values = asObject('options', options);
  for (const option in values) {
    const value = values[option];
    checkName(option, value, table);
    if (value === undefined) continue;
    const row = table[option];
    if (row.kind === 'list') {
      const list = asNumbers(option, value, 1);
      writeList(wasm.wasm_frame_times(at.options, list.length), list);
    } else {
      writeNumber(at.options + row.offset, encode(option, value, row));
    }
  }
}

/**
 * @param {unknown} options
 * @returns {number} their address
 */
export function writeJump(options) {
  wasm.jump_arc_defaults(at.options);
  writeOptions(options, JUMP_OPTIONS);
  return at.options;
}

/**
 * Reads the options at an address. One that only repeats its default is left out, except the integrator.
 * @param {number} address
 * @returns {JumpOptions}
 */
export function readJump(address) {
  /** @type {Record<string, unknown>} */
  const options = {};
  for (const [option, row] of Object.entries(JUMP_OPTIONS)) {
    const number = row.kind === 'list' ? UNSET : readNumber(address + row.offset);
    const value = decode(number, row);
    const isWorthSaying = row.group || option === 'integrator' || value !== row.defaultValue;
    if (number !== UNSET && isWorthSaying) options[option] = value;
  }
  return options;
}
