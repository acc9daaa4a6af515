// How a figure declares its controls, and where a value lies on a slider.
import { roundStep } from './round-step.js';
import { SETTINGS } from './table.js';

/**
 * @typedef {object} Control
 * @property {string} name its setting
 * @property {'slider' | 'toggle' | 'buttons'} kind
 * @property {number} [min]
 * @property {number | ((result: any) => number)} [max] may follow the result
 * @property {number} [step]
 * @property {any[]} [stops] the values that it offers, where they are not evenly spaced
 */

/** @type {(name: string, min: number, max: Control['max'], step?: number) => Control} */
export const slider = (name, min, max, step) => ({ name, kind: 'slider', min, max, step });

/** @type {(name: string, stops?: any[]) => Control} */
export const stopSlider = (name, stops = SETTINGS[name].choices) => ({ name, kind: 'slider', stops });

/** @type {(name: string, stops?: any[]) => Control} */
export const buttons = (name, stops = SETTINGS[name].choices) => ({ name, kind: 'buttons', stops });

/** @type {(name: string, on?: any, off?: any) => Control} */
export const toggle = (name, on = true, off = on === true ? false : undefined) => ({
  name,
  kind: 'toggle',
  stops: [off, on],
});

/** Nearly even on a log scale, through the rates that screens and engines have. */
export const RATES = [
  240, 220, 200, 180, 165, 144, 132, 120, 110, 100, 90, 82, 75, 66, 60, 55, 50, 45, 40, 36, 33, 30, 27, 24,
  22, 20, 18, 16, 15, 13, 12, 11, 10,
];

const STEPS = [0.11, 0.125, 0.14, 0.15, 0.16, 0.18, 0.2, 0.22, 0.25, 0.28, 0.3, 0.33, 0.36, 0.4, 0.45, 0.5];

export const DT = stopSlider('dt', [...RATES.map((rate) => 1 / rate), ...STEPS]);
export const FPS = /* @__PURE__ */ stopSlider('fps', /* @__PURE__ */ RATES.toReversed());
export const INTEGRATOR = stopSlider('integrator');

/**
 * A slider's track: the numbers of its `<input>`, and the way between them and values.
 * @typedef {object} Track
 * @property {number} min
 * @property {number} max
 * @property {number} step
 * @property {boolean} [stretched]
 * @property {(value: any) => number} place the nearest position
 * @property {(position: number) => any} valueAt
 */

/**
 * @param {Control} control
 * @param {any} result
 * @param {number} anchor the value that was last typed or set. If it lies beyond the slider, the
 *   slider stretches to hold it.
 * @returns {Track}
 */
export function trackOf({ min = 0, max: end = 1, step, stops }, result, anchor) {
  if (stops) {
    const distance = (/** @type {any} */ stop, /** @type {any} */ value) =>
      stop === value ? -1 : Math.abs(Math.log(stop / Math.max(value, 1e-30)));
    return {
      min: 0,
      max: stops.length - 1,
      step: 1,
      place: (value) =>
        stops.reduce((best, stop, i) => {
          const gap = distance(stop, value);
          return gap < 0 || gap < distance(stops[best], value) ? i : best;
        }, 0),
      valueAt: (position) => stops[position],
    };
  }
  let max = typeof end === 'number' ? end : end(result);
  const size = Math.abs(anchor);
  const stretched = max === end && size > 0 && (size > max || size < min);
  if (stretched) {
    const stretch = (1.5 * size) / max;
    step = roundStep(max * stretch, 100);
    min *= stretch;
    max *= stretch;
  }
  const gap = step ?? roundStep(max, 160);
  const snap = (/** @type {number} */ value, round = Math.round) =>
    +(round(+(value / gap).toPrecision(9)) * gap).toPrecision(9);
  [min, max] = [snap(min, Math.ceil), snap(max, Math.ceil)];
  return {
    min,
    max,
    step: gap,
    stretched,
    place: (value = 0) => Math.min(max, Math.max(min, snap(value))),
    valueAt: (position) => position,
  };
}
