// A loop's three lines: what their order comes to, and how they are written.

/** @typedef {import('../../engine/diagnose.js').Loop} Loop */

/**
 * Only what happens between the jump line and the first move counts, in that frame or the next.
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

/** @type {Loop} */
export const SOUND = { integrator: 'velocity-verlet', launchGravity: true, mistake: 'none' };

/** The name of each order, with and without gravity at take-off. @type {Record<string, string[]>} */
const ORDER_NAMES = {
  'semi-implicit-euler': ['gravity-first', 'late-jump'],
  'explicit-euler': ['move-first', 'move-first-weightless'],
  'velocity-verlet': ['sound', 'weightless'],
};

/** @param {Loop} loop */
export const orderName = (loop) => ORDER_NAMES[loop.integrator][loop.launchGravity ? 0 : 1];

/** What is most wrong with a loop. @param {Loop} loop */
export const faultName = (loop) => (loop.mistake === 'none' ? orderName(loop) : loop.mistake);

/** Every name that `faultName` gives to a loop without a mistake. */
export const ORDER_FAULTS = Object.values(ORDER_NAMES).flat();

/**
 * @param {Loop['mistake']} mistake
 * @param {boolean} perFrame
 * @returns {Record<string, string>}
 */
export function threeLines(mistake, perFrame) {
  const dt = (/** @type {string} */ lostBy) => (perFrame || mistake === lostBy ? '' : ' * dt');
  return {
    jump: `if (jumped) velocity = jumpSpeed${mistake === 'launch-times-dt' ? ' * dt' : ''};`,
    gravity: `velocity += ${mistake === 'half-gravity' ? '0.5 * ' : ''}gravity${dt('gravity-without-dt')};`,
    move: `position += velocity${dt('move-without-dt')};`,
  };
}

/** @type {(loop: Loop, perFrame: boolean) => string[]} */
export function codeOf({ integrator, launchGravity, mistake }, perFrame) {
  const { jump, gravity, move } = threeLines(mistake, perFrame);
  if (integrator === 'semi-implicit-euler')
    return launchGravity ? [jump, gravity, move] : [gravity, jump, move];
  const pull = launchGravity ? gravity : `if (!jumped) ${gravity}`;
  const half = pull.replace(';', ' / 2;');
  return integrator === 'explicit-euler' ? [jump, move, pull] : [jump, half, move, half];
}

/** The loop with what is most wrong put right. @type {(loop: Loop) => Loop} */
export const corrected = (loop) => (loop.mistake === 'none' ? SOUND : { ...loop, mistake: 'none' });
