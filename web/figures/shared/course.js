// Runs lines of script through one jump in a level, and gives it as columns.
import { maxIndex } from 'd3-array';
import { SCRIPT_MAX_FRAMES } from '../../engine/generated/layout.js';
import { stepScript } from '../../engine/level.js';
import { EPSILON } from './arc.js';

/** @typedef {import('../../engine/level.js').StepOptions} StepOptions */

/**
 * The start and each frame, up to the first that ends on a block.
 * @typedef {object} Course
 * @property {Float64Array} t
 * @property {Float64Array} x
 * @property {Float64Array} y
 * @property {Float64Array} vy
 * @property {number} apex
 * @property {number} apexTime
 * @property {number} airTime
 * @property {boolean} hasLanded
 * @property {Record<string, number>} variables
 */

/** A block that ends here has no end, as far as a jump can tell. */
export const FAR = 1e30;

export const FLAT_GROUND = { blocks: [{ left: -FAR, right: FAR, top: 0 }] };

/**
 * @param {string} source
 * @param {Omit<StepOptions, 'frames' | 'jump'> & { dt: number, seconds: number, isTap?: boolean }} options The
 *   button is held throughout, or with `isTap` for one frame.
 * @returns {Course}
 */
export function runCourse(source, { seconds, isTap, language = 'javascript', ...options }) {
  const frames = Math.min(SCRIPT_MAX_FRAMES, Math.max(0, Math.floor(seconds / options.dt + EPSILON) - 1));
  const press = stepScript(source, { ...options, language, jump: 1 });
  const rest = stepScript(source, { ...options, language, actor: press.actor, frames, jump: isTap ? 0 : 1 });
  const trail = [...press.trail, ...rest.trail];
  const landing = trail.findIndex(({ grounded }) => grounded);
  const start = { distance: 0, position: 0, velocity: trail[0].velocity, ...options.actor };
  const places = [start, ...(landing < 0 ? trail : trail.slice(0, landing + 1))];
  const t = Float64Array.from(places, (_, frame) => frame * options.dt);
  const y = Float64Array.from(places, ({ position }) => position);
  const top = maxIndex(y);
  return {
    t,
    x: Float64Array.from(places, ({ distance }) => distance),
    y,
    vy: Float64Array.from(places, ({ velocity }) => velocity),
    apex: y[top],
    apexTime: t[top],
    airTime: t[t.length - 1],
    hasLanded: landing >= 0,
    variables: rest.actor.variables,
  };
}
