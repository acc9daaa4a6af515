// The calls that tune a jump: its launch speed, its units, its integrator and its shape.
import { asNumber, asObject, checkName, encode, readJump, writeJump } from './arguments.js';
import { DESIGN, JUMP_OPTIONS, SHAPE, UNSET } from './generated/layout.js';
import { at, readNumber, readStruct, wasm, writeNumber } from './memory.js';
import { check } from './problem.js';

/** @typedef {import('./generated/layout.js').JumpOptions} JumpOptions */

/**
 * The speed at which this very loop peaks at `options.height`. Where none does, the error's
 * `problem.min` and `problem.max` are the nearest heights that can be reached.
 * @param {JumpOptions} [options]
 * @returns {number}
 */
export function launchSpeed(options = {}) {
  check(wasm.jump_arc_launch_speed(writeJump(options), at.result, at.error));
  return readNumber(at.result);
}

/**
 * The steps that `options` take when `rate` of them run in a second, as options in seconds with no
 * mistake. Per-frame constants (`dt: 1`) become per-second ones. Speeds are no longer rounded.
 * @param {JumpOptions} options
 * @param {number} rate
 * @returns {JumpOptions}
 */
export function perSecond(options, rate) {
  check(wasm.jump_arc_per_second(writeJump(options), asNumber('rate', rate), at.result, at.error));
  return readJump(at.result);
}

/**
 * Options for a velocity Verlet loop, whose arc does not follow the frame rate. It keeps the jump
 * that `options` give at `rate`; with a `height`, it keeps that jump's gravity and tops out there.
 * @param {JumpOptions} options
 * @param {number} rate
 * @param {number} [height]
 * @returns {JumpOptions}
 */
export function retune(options, rate, height) {
  const goal = height === undefined ? UNSET : asNumber('height', height);
  check(wasm.jump_arc_retune(writeJump(options), asNumber('rate', rate), goal, at.result, at.error));
  return readJump(at.result);
}

/** @typedef {Record<Exclude<keyof typeof SHAPE.fields, 'integrator'>, number> & Pick<JumpOptions, 'integrator'>} Shape */
/** @typedef {Record<keyof typeof DESIGN.fields, number>} Design */

/**
 * Constants with which this very loop reaches the top's height, and clears the edge of the ledge.
 * @param {Shape} shape
 * @returns {Design}
 */
export function design(shape) {
  const { integrator = JUMP_OPTIONS.integrator.defaultValue, ...numbers } = asObject('shape', shape);
  for (const name in numbers) checkName(name, numbers[name], SHAPE.fields);
  numbers.integrator = encode('integrator', integrator, JUMP_OPTIONS.integrator);
  for (const [name, offset] of Object.entries(SHAPE.fields)) {
    writeNumber(at.options + offset, asNumber(name, numbers[name]));
  }
  check(wasm.jump_arc_design(at.options, at.result, at.error));
  return readStruct(at.result, DESIGN);
}
