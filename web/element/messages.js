// What a figure says about invalid settings, and where it says it.
import { attributeOf } from '../settings/definitions.js';
import * as text from '../text/languages.js';
import { wordProblem } from '../text/word-problem.js';

/**
 * @typedef {object} Message
 * @property {string} attribute The attribute at fault.
 * @property {string} text
 * @property {string} [control] The control that it stands beside. Without one, it stands above the readout.
 * @property {boolean} [stillApplies] Whether it only questions a value that is in use.
 * @property {boolean} [isSilent] Whether it is only for the writer's scripts, and is not shown.
 */

/**
 * Beside a control, a setting goes by its label. Elsewhere it goes by its attribute, as it does beside
 * a checkbox, whose label is an instruction and no name.
 * @param {(import('../engine/problem.js').Problem & { setting?: string, stillApplies?: boolean, isSilent?: boolean })[]} problems
 * @param {import('./figure-provider.js').Entry} entry
 * @param {import('../text/language-tag.js').Language} language
 * @param {import('./appearance.js').Appearance} appearance
 * @returns {Message[]}
 */
export const messagesFor = (problems, { figure, words }, language, { shows }) =>
  problems.map((problem) => {
    const { setting = '', stillApplies, isSilent } = problem;
    const hasControl =
      setting === 'time' ? figure.duration : figure.controls.some(({ name }) => name === setting);
    const control = hasControl && shows(setting) ? setting : undefined;
    /** @param {string} option */
    const isSwitched = (option) =>
      figure.controls.some(({ name, kind }) => name === option && kind === 'toggle');
    /** @param {string} option */
    const nameOf = (option) =>
      (control && !isSwitched(option) && words[language][option]) || attributeOf(option);
    return {
      attribute: setting ? attributeOf(setting) : problem.option,
      text: wordProblem(problem, text.problems[language], nameOf),
      control,
      stillApplies,
      isSilent,
    };
  });

/** @param {Message[]} messages */
export const joinMessages = (messages) => messages.map(({ text }) => text).join(' ');

/**
 * What is said beside one control or, with none named, above the readout.
 * @type {(messages: Message[], control?: string) => string}
 */
export const messageAt = (messages, control) =>
  joinMessages(messages.filter((each) => each.control === control && !each.isSilent));
