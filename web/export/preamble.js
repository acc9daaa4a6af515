// The top of every export: what it is, and the reader's numbers.
import { JUMP_OPTIONS } from '../engine/generated/layout.js';
import { fill } from '../text/fill.js';
import { comment } from './syntax.js';

/** @typedef {import('./index.js').Draft} Draft */
/** @typedef {import('./lines.js').Lines} Lines */

/** @type {(draft: Draft) => string} */
function promise({ runs, stepRate, words }) {
  if (stepRate) return fill(words.fixedStep, { rate: stepRate });
  const flawed = runs.mistake || runs.roundSpeed || runs.launchGravity === false;
  return runs.integrator === 'velocity-verlet' && !flawed ? words.anyRate : fill(words.oneRate, runs);
}

/**
 * @param {Draft} draft
 * @param {string} usage how to put the file to work
 * @returns {Lines}
 */
export function heading(draft, usage) {
  const { syntax, words, ignored } = draft;
  return [
    comment(syntax, `${words.title} ${promise(draft)}`),
    comment(syntax, usage),
    ignored.length > 0 && comment(syntax, fill(words.ignored, { options: ignored.join(', ') })),
  ];
}

/**
 * A speed too small to see, and larger than what a 32-bit float gathers in rounding on the way up.
 * @param {Draft} draft
 */
function apexSpeed({ runs, stepRate }) {
  const launch = runs.mistake === 'launch-times-dt' ? runs.speed / (stepRate ?? runs.fps) : runs.speed;
  return Number((launch * 1e-5).toPrecision(1));
}

/**
 * @param {Draft} draft
 * @param {string} name
 * @param {number | string | undefined | false} value a number or an expression; else there is no line
 * @param {string} [note]
 * @returns {Lines}
 */
export function constant({ syntax }, name, value, note) {
  if (value === undefined || value === false) return false;
  const line = syntax.define(syntax.constant(name), typeof value === 'number' ? syntax.number(value) : value);
  return note ? `${line} ${syntax.remark} ${note}` : line;
}

/** @type {(draft: Draft) => Lines} */
export function constants(draft) {
  const { runs, unit, words, shortHop } = draft;
  // A mistake with dt bends the units, so none are claimed.
  const [speed, acceleration] = runs.mistake ? [] : [`${unit}/s`, `${unit}/s^2`];
  const cut = runs.releaseCut ?? Number(JUMP_OPTIONS.releaseCut.fallback);
  return [
    constant(draft, 'jumpSpeed', runs.speed, speed),
    constant(draft, 'doubleJumpSpeed', runs.secondJumpSpeed, speed),
    constant(draft, 'gravity', runs.gravity, acceleration),
    constant(draft, 'fallMultiplier', runs.fallGravity, words.fallMultiplier),
    constant(draft, 'apexSpeed', 'fallGravity' in runs && apexSpeed(draft), words.apexSpeed),
    constant(draft, 'maxFallSpeed', runs.maxFall, speed),
    constant(draft, 'drag', runs.drag, words.drag),
    constant(draft, 'releaseCut', shortHop && cut, words.releaseCut),
    constant(draft, 'runSpeed', runs.forward !== 0 && runs.forward, speed),
  ];
}

/** @type {(draft: Draft) => Lines} */
export const fixedStep = (draft) =>
  draft.stepRate !== undefined &&
  constant(draft, 'fixedStep', [1, draft.stepRate].map(draft.syntax.number).join(' / '), 's');
