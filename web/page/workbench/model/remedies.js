// The jump that the reader wants, and the three remedies that change their game to give it.
import { attempt } from '../../../engine/problem.js';
import { launchSpeed, perSecond, retune } from '../../../engine/tuning.js';
import { rounded } from '../../../text/numbers.js';
import { jumpOf, jumpsTwice, optionsOf, stepRate } from './game.js';

/** @typedef {import('./diagnosis.js').Measurement} Measurement */
/** @typedef {import('./form.js').FormReader} FormReader */
/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('./game.js').JumpOptions} JumpOptions */

/**
 * @typedef {object} Goal
 * @property {number} height
 * @property {number} rate The steps in a second at which the game was tuned.
 * @property {boolean} asTuned Whether the height is whatever the game reaches at that rate.
 */

/**
 * The height that the reader typed, or else the last one that they saw, with its frame rate.
 * @type {(game: Game, observed: Measurement[]) => { apex?: number, fps: number }}
 */
export function heightMeant(game, observed) {
  const { numbers, fps, perFrame } = game;
  if (numbers.height) {
    // The height that was typed is one jump's, and a second jump goes on from there.
    const both = jumpsTwice(game) && jumpOf(game).value?.exact.apex;
    return { apex: both ? rounded(both, 4) : numbers.height, fps };
  }
  const last = observed.findLast(({ apex }) => apex);
  // Per-frame numbers give that height at any rate. The rate only sets their pace.
  return { apex: last?.apex, fps: last && !perFrame ? last.fps : fps };
}

/**
 * @param {FormReader} form
 * @param {Game} game
 * @param {Measurement[]} observed
 * @returns {Goal | undefined} nothing while a field has a fault
 */
function readGoal(form, game, observed) {
  const { apex: wanted, fps } = heightMeant(game, observed);
  form.suggest('right', wanted ? 'height' : 'tuned');
  form.suggest('tuned', fps);
  const rate = game.fixed ? game.fps : form.number('tuned');
  const { value: jump, problem } = rate ? jumpOf(game, rate) : {};
  if (problem) form.reject(game.fixed ? 'right' : 'tuned', problem);
  form.suggest('goal', wanted ?? (jump ? rounded(jump.stepped.apex, 3) : ''));

  const asTuned = form.text('right') === 'tuned';
  const height = asTuned ? jump?.stepped.apex : form.number('goal');
  if (height === 0) form.reject('right', { code: 'grounded', option: 'right' });
  return height && jump ? { height, rate, asTuned } : undefined;
}

/** @type {(options: JumpOptions, height: number) => number} */
const speedFor = (options, height) => launchSpeed({ ...options, speed: undefined, height });

/** @type {(options: JumpOptions, fixed: boolean) => Game} */
function gameOf(
  { integrator = 'velocity-verlet', launchGravity = true, fps = 0, forward, ...numbers },
  fixed,
) {
  return { numbers, loop: { integrator, launchGravity, mistake: 'none' }, fps, fixed, perFrame: false };
}

/**
 * A jump that was tuned by eye keeps the gravity that it was seen to have, mistake and all. Whoever
 * typed a height meant their gravity as typed.
 * @type {(game: Game, goal: Goal) => JumpOptions}
 */
const intended = (game, { rate, asTuned }) => ({
  ...optionsOf(game, rate),
  ...(game.numbers.height && !asTuned && { mistake: 'none' }),
});

/** @type {Record<string, (game: Game, goal: Goal) => Game>} */
const APPLY_REMEDY = {
  speed(game, { height, rate, asTuned }) {
    const speed = asTuned ? jumpOf(game, rate).value?.used.speed : speedFor(optionsOf(game, rate), height);
    return { ...game, numbers: { ...game.numbers, height: undefined, speed }, fps: stepRate(game, rate) };
  },
  constants: (game, goal) =>
    gameOf(retune(intended(game, goal), goal.rate, goal.asTuned ? undefined : goal.height), false),
  fixed(game, goal) {
    const options = perSecond(intended(game, goal), goal.rate);
    return gameOf({ ...options, speed: speedFor(options, goal.height) }, true);
  },
};

/**
 * The game after the chosen remedy. Where there is none, the form has a fault that says why.
 * @type {(form: FormReader, game: Game, observed: Measurement[]) => { goal?: Goal, after?: Game }}
 */
export function remedied(form, game, observed) {
  const goal = readGoal(form, game, observed);
  const { value: after, problem } = goal ? attempt(() => APPLY_REMEDY[form.text('remedy')](game, goal)) : {};
  if (problem) form.reject('remedy', problem);
  return { goal, after };
}

/**
 * The heights to offer on either side of a gap. At its very edge, the speed would fall into the gap
 * when it is rounded for printing, so each is moved a digit away where that can be reached.
 * @type {(form: FormReader, game: Game, goal: Goal) => number[]}
 */
export function nearestHeights(form, game, goal) {
  const { code, min = NaN, max = NaN } = form.faults.get('remedy') ?? {};
  const isReached = (/** @type {number} */ height) =>
    attempt(() => APPLY_REMEDY[form.text('remedy')](game, { ...goal, height, asTuned: false })).value;
  const edges = [
    { edge: min, direction: -1 },
    { edge: max, direction: 1 },
  ];
  return edges.flatMap(({ edge, direction }) => {
    if (code !== 'unreachable' || !(edge > 0 && edge < Infinity)) return [];
    const inside = [5, 6, 7].map((digits) => {
      const digit = 10 ** (Math.floor(Math.log10(edge)) + 1 - digits);
      return rounded(edge + direction * digit, digits);
    });
    return inside.find(isReached) ?? edge;
  });
}

/**
 * The jump that a screen at `fps` shows, on a fixed step, in seconds and with no mistake.
 * @type {(game: Game, fps: number) => Game}
 */
export function inSeconds(game, fps) {
  const rate = stepRate(game, fps);
  const height = jumpOf(game, fps).value?.stepped.apex ?? 0;
  // Rounding does not survive the change of units, so the speed is solved anew where it can be.
  const solved = attempt(() => APPLY_REMEDY.fixed(game, { height, rate, asTuned: true })).value;
  return solved ?? gameOf(perSecond(optionsOf(game, fps), rate), true);
}
