// A mass on a spring.
import { writeOptions } from './arguments.js';
import { MAX_SAMPLES, SPRING_OPTIONS, SPRING_RESULT, SPRING_SAMPLE } from './generated/layout.js';
import { at, readColumns, readCount, readStruct, wasm } from './memory.js';
import { check } from './problem.js';

/** @typedef {Record<keyof typeof SPRING_SAMPLE.fields, Float64Array>} Swing */

/**
 * @typedef {object} Spring
 * @property {Swing} stepped
 * @property {Swing} exact It is sampled at the same times.
 * @property {number} dtLimit Past this step length, semi-implicit Euler diverges too.
 * @property {number} growth The last energy divided by the first.
 * @property {number} widest The largest |x|.
 * @property {boolean} overflowed Whether the run stopped early, before its numbers became infinite.
 */

/**
 * A unit mass on a spring, let go from rest at x = 1.
 * @param {import('./generated/layout.js').SpringOptions} [options]
 * @returns {Spring}
 */
export function spring(options = {}) {
  wasm.jump_arc_spring_defaults(at.options);
  writeOptions(options, SPRING_OPTIONS);
  check(wasm.jump_arc_spring(at.options, at.rows, at.moreRows, MAX_SAMPLES, at.result, at.error));
  const count = readCount(at.result + SPRING_RESULT.fields.sampleCount);
  const [stepped, exact] = readColumns([at.rows, count, SPRING_SAMPLE], [at.moreRows, count, SPRING_SAMPLE]);
  const { dtLimit, growth, widest, overflowed } = readStruct(at.result, SPRING_RESULT);
  return { stepped, exact, dtLimit, growth, widest, overflowed: overflowed === 1 };
}
