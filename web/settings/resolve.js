// From what was asked for to settings that work, and what was wrong with the rest.
import { problemOf, refuse } from '../engine/problem.js';
import { readSetting } from './spelling.js';
import { attributeOf, differing, merge, pick, replaces, SETTINGS } from './table.js';

/** @typedef {import('./table.js').Settings} Settings */
/** A problem, and the setting `at` which it is shown. @typedef {import('../engine/problem.js').Problem & { at: string }} Fault */

/**
 * @typedef {object} Model
 * @property {Settings} defaults
 * @property {string[]} takes the settings that it has besides its defaults and their "or" groups
 * @property {(settings: Settings) => any} compute
 */

/** @typedef {{ settings: Settings, result: any, faults: Fault[] }} Outcome */

/** @param {Model} model */
export function namesTaken({ defaults, takes }) {
  const own = [...Object.keys(defaults), 'unit'];
  const isMate = (/** @type {string} */ name) =>
    !/^(power|angle|frameTimes)$/.test(name) && !defaults.power && own.some((other) => replaces(name, other));
  return Object.keys(SETTINGS).filter((name) => own.includes(name) || takes.includes(name) || isMate(name));
}

/**
 * Whatever is refused goes back to its last good value, and the rest still applies.
 * @param {Model} model
 * @param {Record<string, string>} asked text by setting
 * @param {Settings} lastGood
 * @param {Record<string, string>} [words]
 * @returns {Outcome}
 */
export function resolve(model, asked, lastGood, words) {
  const taken = namesTaken(model);
  /** @type {Fault[]} */
  const faults = [];
  /** @type {Settings} */
  const read = {};
  for (const [option, value] of Object.entries(asked)) {
    try {
      if (!taken.includes(option))
        refuse({ code: 'unknown', option, value, allowed: taken.map(attributeOf) });
      read[option] = readSetting(option, value, words);
      if (/px|pixel|\ud53d\uc140/i.test(value) && !asked.unit) read.unit = 'px';
    } catch (error) {
      faults.push({ ...problemOf(error), at: option });
    }
  }

  let settings = merge(model.defaults, read);
  const revert = (/** @type {string} */ culprit) => {
    const isBlamed = (/** @type {string} */ name) => name === culprit || replaces(culprit, name);
    settings = { ...pick(settings, (name) => !isBlamed(name)), ...pick(lastGood, isBlamed) };
  };
  for (const { at } of faults) if (taken.includes(at)) revert(at);

  // Each round leaves fewer differences from `lastGood`, which works.
  for (;;) {
    try {
      return { settings, result: model.compute(settings), faults };
    } catch (error) {
      const problem = problemOf(error);
      const changed = differing(settings, lastGood);
      const at =
        [problem.option, problem.other].find((name) => changed.includes(name ?? '')) ??
        Object.keys(asked).findLast((name) => changed.includes(name)) ??
        changed[0];
      if (!at) throw error;
      if (!faults.some((fault) => fault.at === at)) faults.push({ ...problem, at });
      revert(at);
    }
  }
}
