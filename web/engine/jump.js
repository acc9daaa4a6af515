// One jump, and one jump at many frame rates.
import { asNumbers, writeJump } from './arguments.js';
import { FLIGHT, GAP, MAX_SAMPLES, POINT, RESULT, SAMPLE, USED } from './generated/layout.js';
import { at, readColumns, readCount, readList, readStruct, wasm, writeList } from './memory.js';
import { check } from './problem.js';

/** @typedef {import('./generated/layout.js').JumpOptions} JumpOptions */
/** @typedef {Record<keyof typeof FLIGHT.fields, number>} Flight */
/** @typedef {Record<keyof typeof POINT.fields, Float64Array>} Path */

/**
 * @typedef {object} Jump
 * @property {Record<keyof typeof SAMPLE.fields, Float64Array> & Flight} stepped It has one sample for each step.
 * @property {Path & Flight} exact It has enough points to draw.
 * @property {Record<keyof typeof GAP.fields, number>} error Each value is stepped minus exact.
 * @property {Record<keyof typeof USED.fields, number>} used The values that the jump used, whichever alternatives were given.
 */

/**
 * Simulates a jump in the WebAssembly memory. It leaves the samples at `at.rows` and the result at `at.result`.
 * @param {JumpOptions} options
 * @returns {number} how many samples there are
 */
export function simulateInMemory(options) {
  check(wasm.jump_arc_simulate(writeJump(options), at.rows, MAX_SAMPLES, at.result, at.error));
  return readCount(at.result + RESULT.fields.sampleCount);
}

/**
 * One jump, stepped and exact.
 * @param {JumpOptions} [options]
 * @returns {Jump}
 */
export function simulate(options = {}) {
  const count = simulateInMemory(options);
  check(wasm.jump_arc_curve(at.options, at.moreRows, at.count, at.error));
  const [stepped, exact] = readColumns([at.rows, count, SAMPLE], [at.moreRows, readCount(at.count), POINT]);
  const { fields } = RESULT;
  readStruct(at.result + fields.stepped, FLIGHT, stepped);
  readStruct(at.result + fields.exact, FLIGHT, exact);
  return {
    stepped,
    exact,
    error: readStruct(at.result + fields.error, GAP),
    used: readStruct(at.result + fields.used, USED),
  };
}

/**
 * The stepped apex at each frame rate. An apex is NaN if the jump never lands at that rate.
 * @param {JumpOptions} options
 * @param {ArrayLike<number>} rates
 * @returns {Float64Array}
 */
export function sweep(options, rates) {
  const list = asNumbers('rates', rates, 0);
  writeList(at.rows, list);
  check(wasm.jump_arc_sweep(writeJump(options), at.rows, list.length, at.moreRows, at.error));
  return readList(at.moreRows, list.length);
}
