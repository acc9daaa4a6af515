// What the reader entered, over what is suggested, and what is wrong with it.
import { problemOf } from '../../engine/problem.js';
import { tidy } from '../../settings/number.js';
import { presetFor } from './engines.js';
import { checkRange, FIELDS, readField } from './fields.js';

/** @typedef {import('../../engine/problem.js').Problem} Problem */

/** One reading of the answers. A change of any answer makes a new form. */
export class Form {
  /** By the field that each stands beside. @type {Map<string, Problem>} */
  faults = new Map();

  /** @param {Record<string, string>} entered text by field */
  constructor(entered) {
    this.entered = entered;
    /** @type {Record<string, string>} */
    this.suggested = { step: 'game', remedy: 'fixed', feel: 'before', ...presetFor(entered) };
    this.unit = /** @type {'m' | 'px'} */ (this.text('unit'));
    this.perFrame = this.text('per') === 'frame';
  }

  /** @param {string} name */
  text(name) {
    return this.entered[name] ?? this.suggested[name] ?? '';
  }

  /** @param {string} name */
  isOn(name) {
    return this.text(name) === 'on';
  }

  /** @param {string} name */
  isBlank(name) {
    return !tidy(this.text(name));
  }

  /** @type {(name: string, value: string | number) => void} */
  suggest(name, value) {
    this.suggested[name] = `${value}`;
  }

  /**
   * @param {string} name
   * @returns {number} NaN where the field has a fault
   */
  number(name) {
    if (this.isBlank(name)) {
      this.faults.set(name, { code: 'blank', option: name });
      return NaN;
    }
    try {
      const value = readField(name, this.text(name), this);
      checkRange(name, value);
      return value;
    } catch (error) {
      this.faults.set(name, { ...problemOf(error), option: name });
      return NaN;
    }
  }

  /** @param {string} name */
  optional(name) {
    return this.isBlank(name) ? undefined : this.number(name);
  }
}

/**
 * Parts a link's values into those that a field can hold and the names of the rest. A number out of
 * range is kept: its field says what is wrong with it.
 * @param {Record<string, string>} values
 */
export function siftLink(values) {
  const pairs = Object.entries(values);
  const chosen = pairs.filter(([name, text]) => FIELDS.get(name)?.choices?.includes(text));
  const form = new Form(Object.fromEntries(chosen));
  const numbers = pairs.filter(([name, text]) => {
    if (!FIELDS.get(name)?.like) return false;
    try {
      return !tidy(text) || Number.isFinite(readField(name, text, form));
    } catch (error) {
      return !problemOf(error);
    }
  });
  const entered = Object.fromEntries([...chosen, ...numbers]);
  return { entered, refused: Object.keys(values).filter((name) => !Object.hasOwn(entered, name)) };
}
