// What a figure says about the settings that it refused, and where.
import { attributeOf } from '../settings/table.js';
import { wordProblem } from '../text/word-problem.js';

/** @typedef {import('../engine/problem.js').Problem & { at?: string }} Fault */
/** @typedef {{ attribute: string, message: string, beside?: string }} Notice `beside` names a control */

/**
 * Beside a control, a setting goes by its label, and elsewhere by its attribute.
 * @param {Fault[]} faults
 * @param {import('./registry.js').Entry} entry
 * @param {string} lang
 * @param {(name: string) => boolean} shows
 * @returns {Notice[]}
 */
export const noticesOf = (faults, { figure, words, problems }, lang, shows) =>
  faults.map((fault) => {
    const { at = '' } = fault;
    const hasControl = at === 'time' ? figure.duration : figure.controls.some(({ name }) => name === at);
    const beside = hasControl && shows(at) ? at : undefined;
    const nameOf = (/** @type {string} */ option) => (beside && words[lang][option]) || attributeOf(option);
    return {
      attribute: attributeOf(at) || fault.option,
      message: wordProblem(fault, problems[lang], nameOf),
      beside,
    };
  });

/** @param {Notice[]} notices */
export const sentences = (notices) => notices.map(({ message }) => message).join(' ');
