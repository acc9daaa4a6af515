// Fixed steps out of uneven frames, for the targets whose engine does not make them.
import { comment } from './syntax.js';

/** @typedef {import('./index.js').Draft} Draft */
/** @typedef {import('./lines.js').Lines} Lines */

/** s. After a stall, the game drops the rest instead of stepping ever further behind. */
const LONGEST_FRAME = 0.25;

/** @type {(draft: Draft) => string[]} The button events that a frame keeps for the next step. */
export const events = ({ shortHop }) => (shortHop ? ['pressed', 'released'] : ['pressed']);

/** @type {(draft: Draft) => Lines} */
export const clearEvents = (draft) =>
  events(draft).map((name) => draft.syntax.assign(draft.syntax.field(name), '', 'false'));

/**
 * Leaves `blend`, from 0 to 1: how far the frame is past the last step.
 * @param {Draft} draft
 * @param {string} frameTime
 * @param {Lines} oneStep
 * @returns {Lines}
 */
export function accumulate(draft, frameTime, oneStep) {
  const { syntax, words } = draft;
  const accumulator = syntax.field('accumulator');
  const fixedStep = syntax.constant('fixedStep');
  return [
    comment(syntax, words.accumulate),
    syntax.assign(accumulator, '+', `${syntax.min}(${frameTime}, ${syntax.number(LONGEST_FRAME)})`),
    syntax.control('while', `${accumulator} >= ${fixedStep}`, [
      oneStep,
      clearEvents(draft),
      syntax.assign(accumulator, '-', fixedStep),
    ]),
    '',
    comment(syntax, words.blend),
    syntax.local('float', 'blend', `${accumulator} / ${fixedStep}`),
  ];
}
