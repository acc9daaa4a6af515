// Maps between a setting's values and the positions of its slider.
import { leastIndex, tickStep } from 'd3-array';
import { rounded } from '../text/numbers.js';

/**
 * `min`, `max` and `step` are those of the `<input type="range">`.
 * @typedef {object} Track
 * @property {number} min
 * @property {number} max
 * @property {number} step
 * @property {boolean} isStretched Whether its range was changed to hold a value that was typed.
 * @property {(value: any) => number} positionOf The nearest position to a value.
 * @property {(position: number) => any} valueAt
 */

/** A slider without a step of its own has about this many positions. */
const POSITIONS = 160;

/** A stretched slider has about this many, and ends at this many times the value that was typed. */
const STRETCHED_POSITIONS = 100;
const STRETCHED_END = 1.5;

/** Positions are rounded to this many digits, to drop floating-point error. */
const DIGITS = 9;

/**
 * The step of a slider from 0 to `end`. A jump that never leaves the ground has a timeline of no length.
 * @param {number} end
 */
const stepFor = (end) => (end > 0 ? tickStep(0, end, POSITIONS) : 1);

/**
 * A track whose positions count the stops.
 * @param {any[]} stops
 * @returns {Track}
 */
function trackOfStops(stops) {
  /** @param {any} value */
  function positionOf(value) {
    if (stops.includes(value)) return stops.indexOf(value);
    // Stops are spaced on a log scale. One that is not a number has a distance of NaN, and is passed over.
    const distances = stops.map((stop) => Math.abs(Math.log(stop / Math.max(value, 1e-30))));
    return Math.max(0, leastIndex(distances) ?? 0);
  }
  return {
    min: 0,
    max: stops.length - 1,
    step: 1,
    isStretched: false,
    positionOf,
    valueAt: (position) => stops[position],
  };
}

/**
 * A track whose positions are the values themselves. Both ends are moved up to a multiple of the step.
 * @type {(from: number, to: number, step: number, isStretched: boolean) => Track}
 */
function evenTrack(from, to, step, isStretched) {
  /** @type {(value: number, round: (steps: number) => number) => number} */
  const snap = (value, round) => rounded(round(rounded(value / step, DIGITS)) * step, DIGITS);
  const min = snap(from, Math.ceil);
  const max = snap(to, Math.ceil);
  return {
    min,
    max,
    step,
    isStretched,
    positionOf: (value = 0) => Math.min(max, Math.max(min, snap(value, Math.round))),
    valueAt: (position) => position,
  };
}

/**
 * The track of a timeline. Its last position means its very end, and the one nearest to the apex means the apex.
 * @param {number} end
 * @param {{ step?: number, apexTime?: number }} options
 * @returns {Track}
 */
export function timelineTrack(end, { step, apexTime }) {
  const track = evenTrack(0, end, step ?? stepFor(end), false);
  const apexPosition = step === undefined && apexTime !== undefined ? track.positionOf(apexTime) : undefined;
  /** @param {number} position */
  const meansApex = (position) => position === apexPosition && position > 0 && position < end;
  return {
    ...track,
    positionOf: (time) => (time >= end ? track.max : track.positionOf(time)),
    valueAt: (position) =>
      meansApex(position) && position !== rounded(Number(apexTime), DIGITS) ? apexTime : position,
  };
}

/**
 * @param {import('./controls.js').Control} control
 * @param {any} result the figure's result
 * @param {number} anchor the value that was last typed or set. If it lies beyond the slider, the slider
 *   stretches to hold it.
 * @returns {Track}
 */
export function trackOf({ min = 0, max = 1, step, stops }, result, anchor) {
  if (stops) return trackOfStops(stops);

  const size = Math.abs(anchor);
  if (typeof max === 'number' && size > 0 && (size > max || size < min)) {
    const stretch = (STRETCHED_END * size) / max;
    return evenTrack(min * stretch, max * stretch, tickStep(0, max * stretch, STRETCHED_POSITIONS), true);
  }
  const end = typeof max === 'number' ? max : max(result);
  return evenTrack(min, end, step ?? stepFor(end), false);
}
