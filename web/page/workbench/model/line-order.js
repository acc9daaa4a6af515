// A loop's three lines (jump, gravity and move): which loop each order of them is, and what it is called.
import { jumpLine, motionLines } from '../../../code/pseudocode.js';

/** @typedef {import('../../../engine/diagnose.js').Loop} Loop */

/**
 * Six orders are three loops. Only what happens between the jump line and the first move counts, whether
 * that move is in the same frame or the next.
 * @type {Record<string, Omit<Loop, 'mistake'>>}
 */
export const ORDERS = {
  'jump-gravity-move': { integrator: 'semi-implicit-euler', launchGravity: true },
  'gravity-move-jump': { integrator: 'semi-implicit-euler', launchGravity: true },
  'move-jump-gravity': { integrator: 'semi-implicit-euler', launchGravity: true },
  'gravity-jump-move': { integrator: 'semi-implicit-euler', launchGravity: false },
  'jump-move-gravity': { integrator: 'explicit-euler', launchGravity: true },
  'move-gravity-jump': { integrator: 'explicit-euler', launchGravity: true },
};

/**
 * The loop that has nothing wrong with it.
 * @type {Loop}
 */
const SOUND = { integrator: 'velocity-verlet', launchGravity: true, mistake: 'none' };

/**
 * The name of each integrator's loop, with and without gravity in the step that launches the jump.
 * @type {Record<string, { with: string, without: string }>}
 */
const ORDER_NAMES = {
  'semi-implicit-euler': { with: 'gravity-first', without: 'late-jump' },
  'explicit-euler': { with: 'move-first', without: 'move-first-weightless' },
  'velocity-verlet': { with: 'sound', without: 'weightless' },
};

/** @param {Loop} loop */
export const orderName = (loop) => ORDER_NAMES[loop.integrator][loop.launchGravity ? 'with' : 'without'];

/**
 * The name of what is most wrong with a loop.
 * @param {Loop} loop
 */
export const faultName = (loop) => (loop.mistake === 'none' ? orderName(loop) : loop.mistake);

/** Every name that `faultName` gives to a loop without a mistake. */
export const ORDER_FAULTS = Object.values(ORDER_NAMES).flatMap((names) => Object.values(names));

/**
 * The loop with what is most wrong put right.
 * @type {(loop: Loop) => Loop}
 */
export const corrected = (loop) => (loop.mistake === 'none' ? SOUND : { ...loop, mistake: 'none' });

/** @type {(perFrame: boolean) => Partial<import('../../../code/step.js').Notation>} */
const notationFor = (perFrame) => (perFrame ? { dt: undefined } : {});

/**
 * The three lines of a simple loop, by name.
 * @type {(mistake: Loop['mistake'], perFrame: boolean) => Record<string, string>}
 */
export function threeLines(mistake, perFrame) {
  const notation = notationFor(perFrame);
  const [gravity, move] = motionLines({ integrator: 'semi-implicit-euler', mistake }, notation);
  return { jump: jumpLine({ mistake }, notation), gravity, move };
}

/** @type {(loop: Loop, perFrame: boolean) => string[]} */
export function codeOf(loop, perFrame) {
  // Games get this loop by putting the jump line after the gravity line, so that is how it is shown.
  if (orderName(loop) === 'late-jump') {
    const { jump, gravity, move } = threeLines(loop.mistake, perFrame);
    return [gravity, jump, move];
  }
  const notation = notationFor(perFrame);
  return [jumpLine(loop, notation), ...motionLines(loop, notation)];
}
