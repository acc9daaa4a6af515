// The reader's game, as the core takes it.
import { simulate } from '../../engine/jump.js';
import { problemOf } from '../../engine/problem.js';
import { ORDERS } from './lines.js';

/** @typedef {import('../../engine/index.js').JumpOptions} JumpOptions */
/** @typedef {import('../../engine/problem.js').Problem} Problem */
/** @typedef {import('./lines.js').Loop} Loop */

/**
 * @typedef {object} Game
 * @property {JumpOptions} numbers as typed, without the loop and the clock
 * @property {Loop} loop
 * @property {number} fps
 * @property {boolean} fixed it takes `fps` steps a second whatever the frames do
 * @property {boolean} perFrame its numbers count in steps, and its code has no dt
 */

/** The fields that may stay blank, by their core option. */
export const RULES = {
  fallGravity: 'fall-gravity',
  maxFall: 'max-fall',
  drag: 'drag',
  secondJumpAt: 'second-jump-at',
};

/** @type {(form: import('./form.js').Form) => Loop} */
export function loopOf(form) {
  const { integrator, launchGravity } = ORDERS[form.text('order')];
  const averages = form.isOn('average');
  return {
    integrator: averages ? 'velocity-verlet' : integrator,
    launchGravity: (averages || launchGravity) && !form.isOn('weightless'),
    mistake: 'none',
  };
}

/**
 * @param {import('./form.js').Form} form
 * @returns {Game | undefined} nothing while a field has a fault
 */
export function readGame(form) {
  const launch = form.text('launch');
  const numbers = {
    gravity: form.number('gravity'),
    [launch]: form.number(launch),
    ...Object.fromEntries(Object.entries(RULES).map(([option, name]) => [option, form.optional(name)])),
    roundSpeed: form.isOn('round'),
  };
  const fps = form.number('fps');
  if (form.faults.size) return undefined;
  return { numbers, loop: loopOf(form), fps, fixed: form.isOn('fixed'), perFrame: form.perFrame };
}

/** @param {Game} game */
export const jumpsTwice = ({ numbers }) => numbers.secondJumpAt !== undefined;

/** The step, where the frame rate has no say in it. @param {Game} game */
export const clockOf = ({ perFrame, fixed, fps }) => ({
  fixedStep: perFrame ? 1 : fixed ? 1 / fps : undefined,
});

/** @type {(game: Game, fps?: number) => JumpOptions} */
export const optionsOf = (game, fps = game.fps) => ({ ...game.numbers, ...game.loop, ...clockOf(game), fps });

/** Steps a second, on a screen that shows `fps` frames. @type {(game: Game, fps: number) => number} */
export const stepRate = (game, fps) => (game.fixed ? game.fps : fps);

/**
 * What the core gives, or why it refuses.
 * @template Value
 * @param {() => Value} ask
 * @returns {{ value: Value, problem?: undefined } | { value?: undefined, problem: Problem }}
 */
export function attempt(ask) {
  try {
    return { value: ask() };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

/** @type {(game: Game, fps?: number) => ReturnType<typeof attempt<import('../../engine/jump.js').Jump>>} */
export const jumpOf = (game, fps) => attempt(() => simulate(optionsOf(game, fps)));
