// Whole jumps.
import { asNumbers, writeJump } from './arguments.js';
import { FLIGHT, GAP, MAX_SAMPLES, POINT, RESULT, SAMPLE, USED } from './generated/layout.js';
import { at, readColumns, readCount, readList, readStruct, wasm, writeList } from './memory.js';
import { check } from './problem.js';

/** @typedef {import('./generated/layout.js').JumpOptions} JumpOptions */
/** @typedef {Record<keyof typeof FLIGHT.fields, number>} Flight */
/** @typedef {Record<keyof typeof POINT.fields, Float64Array>} Path */

/**
 * @typedef {object} Jump
 * @property {Record<keyof typeof SAMPLE.fields, Float64Array> & Flight} stepped one sample a step
 * @property {Path & Flight} exact dense enough to draw
 * @property {Record<keyof typeof GAP.fields, number>} error stepped minus exact
 * @property {Record<keyof typeof USED.fields, number>} used what the options come to
 */

/**
 * Leaves the samples at `at.rows` and the result at `at.a`.
 * @param {JumpOptions} options
 * @returns {number} how many samples there are
 */
export function run(options) {
  check(wasm.jump_arc_simulate(writeJump(options), at.rows, MAX_SAMPLES, at.a, at.error));
  return readCount(at.a + RESULT.fields.sampleCount);
}

/**
 * One jump, stepped and exact.
 * @param {JumpOptions} [options]
 * @returns {Jump}
 */
export function simulate(options = {}) {
  const count = run(options);
  check(wasm.jump_arc_curve(at.options, at.moreRows, at.b, at.error));
  const [stepped, exact] = readColumns([at.rows, count, SAMPLE], [at.moreRows, readCount(at.b), POINT]);
  const { fields } = RESULT;
  readStruct(at.a + fields.stepped, FLIGHT, stepped);
  readStruct(at.a + fields.exact, FLIGHT, exact);
  return {
    stepped,
    exact,
    error: readStruct(at.a + fields.error, GAP),
    used: readStruct(at.a + fields.used, USED),
  };
}

/**
 * The stepped apex at each frame rate; NaN where that one jump is refused.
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
