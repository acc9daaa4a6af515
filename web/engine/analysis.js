// The calls that analyse a jump, for the essay's figures.
import { asNumber, writeJump } from './arguments.js';
import { FRAME, MAX_SAMPLES, MOMENT, POINT, SLICE } from './generated/layout.js';
import { simulateInMemory } from './jump.js';
import { at, readColumns, readCount, readNumber, readStruct, wasm } from './memory.js';
import { check } from './problem.js';

/** @typedef {import('./generated/layout.js').JumpOptions} JumpOptions */

/**
 * The exact jump at one time. `straight` is its height if nothing pulled, `pulled` is what it has
 * lost against that, and `average` is its average upward speed so far.
 * @param {JumpOptions} options
 * @param {number} time
 * @returns {Record<keyof typeof POINT.fields | 'straight' | 'pulled' | 'average', number>}
 */
export function moment(options, time) {
  check(wasm.jump_arc_moment(writeJump(options), asNumber('time', time), at.result, at.error));
  const { straight, pulled, average } = readStruct(at.result, MOMENT);
  return { ...readStruct(at.result + MOMENT.fields.point, POINT), straight, pulled, average };
}

/**
 * Each step's `rise`, the `speed` that it used, the true `average` speed, and the `sliver` of height
 * between the two.
 * @param {JumpOptions} options
 * @returns {Record<keyof typeof SLICE.fields, Float64Array>}
 */
export function slices(options) {
  const count = simulateInMemory(options);
  wasm.jump_arc_slices(at.rows, count, at.moreRows);
  return readColumns([at.moreRows, count - 1, SLICE])[0];
}

/**
 * What the screen shows in each frame, and how many `steps` ran in it.
 * @param {JumpOptions} options
 * @returns {Record<keyof typeof FRAME.fields, Float64Array>}
 */
export function frames(options) {
  const count = simulateInMemory(options);
  check(wasm.jump_arc_frames(at.options, at.rows, count, at.moreRows, MAX_SAMPLES, at.count, at.error));
  return readColumns([at.moreRows, readCount(at.count), FRAME])[0];
}

/**
 * The launch speed of the parabola on which this loop's samples lie under constant gravity. Unscaled.
 * @param {JumpOptions} options
 * @returns {number}
 */
export function fittedSpeed(options) {
  check(wasm.jump_arc_fitted_speed(writeJump(options), at.result, at.error));
  return readNumber(at.result);
}

/**
 * The order of convergence, which is the p in error ~ dt^p, from the errors at two steps.
 * @type {(dtA: number, errorA: number, dtB: number, errorB: number) => number}
 */
export const order = (dtA, errorA, dtB, errorB) => wasm.jump_arc_order(dtA, errorA, dtB, errorB);

/**
 * A jump that teleports up and sinks at one speed: its start, top and landing.
 * @param {number} height
 * @param {number} sinkSpeed
 * @returns {import('./jump.js').Path}
 */
export function elevator(height, sinkSpeed) {
  check(
    wasm.jump_arc_elevator(asNumber('height', height), asNumber('sinkSpeed', sinkSpeed), at.rows, at.error),
  );
  return readColumns([at.rows, 3, POINT])[0];
}
