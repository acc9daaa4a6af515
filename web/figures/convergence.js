// What does "order" mean? Each integrator's error against dt, on log axes.
import { clamp } from '../drawing/labels.js';
import { panels } from '../drawing/panels.js';
import { order } from '../engine/closer.js';
import { problemOf } from '../engine/problem.js';
import { DT, slider } from '../settings/controls.js';
import { merge, SETTINGS, without } from '../settings/table.js';
import { precise } from '../text/numbers.js';
import * as arc from './arc.js';

/** @typedef {{ name: string, errors: number[], error: number, halved: number, slope: number }} Trend */

const INTEGRATORS = /** @type {string[]} */ (SETTINGS.integrator.choices);

/** @type {arc.Colour[]} */
const COLOURS = ['ink', 'stepped', 'green', 'purple'];

const STEPS = [1 / 240, 1 / 120, 1 / 60, 1 / 30, 1 / 15, 0.125, 0.25, 0.5];
const TICKS = [0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5];

/** The chart's reach, as shares of the jump's height. Below it, error is rounding noise. */
const [FLOOR, CEILING] = [1e-14, 10];

/** @type {(settings: import('./view.js').Settings, integrator: string, dt: number) => number} NaN if refused */
function errorAt(settings, integrator, dt) {
  try {
    return arc.jumpOf(merge(settings, { integrator, dt })).error.path;
  } catch (error) {
    problemOf(error);
    return NaN;
  }
}

/** The lines do not depend on dt, so they are kept while it is dragged. */
let lines = { key: '', errors: [[0]] };

/** Each integrator's error at each of the steps. @param {import('./view.js').Settings} settings */
function linesFor(settings) {
  const key = JSON.stringify(without(settings, 'dt'));
  if (key !== lines.key) {
    lines = { key, errors: INTEGRATORS.map((name) => STEPS.map((step) => errorAt(settings, name, step))) };
  }
  return lines.errors;
}

/** @type {import('./view.js').Figure<arc.Jump & { trends: Trend[] }>} */
export const convergence = {
  defaults: { speed: 8, gravity: 10, drag: 1, dt: 0.1 },
  takes: [],
  tall: true,
  controls: [DT, slider('drag', 0, 3, 0.25)],

  compute(settings) {
    const jump = arc.jumpOf(settings);
    const { dt, height } = jump.used;
    const trends = INTEGRATORS.map((name, i) => {
      const errors = linesFor(settings)[i];
      const [error, halved] = [dt, dt / 2].map((step) => errorAt(settings, name, step));
      const slope = errors[1] > 10 * FLOOR * height ? order(STEPS[1], errors[1], STEPS[2], errors[2]) : NaN;
      return { name, errors, error, halved, slope: Math.round(slope * 10) / 10 };
    });
    return { ...jump, trends };
  },

  facts: ({ result }) =>
    Object.fromEntries(
      result.trends.flatMap(({ error, halved, slope }, i) => [
        [`error${i}`, precise(error, 2)],
        [`gain${i}`, precise(error / (halved || NaN), 2)],
        [`slope${i}`, slope],
      ]),
    ),

  say: ({ result }) => [result.trends[2].slope ? 'readout' : 'noDrag'],

  table: ({ result }) => [
    ['dtAxis', 's', STEPS],
    ...result.trends.map(
      ({ name, errors }) =>
        /** @type {import('./view.js').TableColumn} */ ([
          name,
          'm',
          errors.map((error) => precise(error, 2)),
        ]),
    ),
  ],

  draw(scene, view) {
    const { trends, used } = view.result;
    const { dt } = used;
    const size = 10 ** Math.floor(Math.log10(used.height || 1));
    const [low, high] = [FLOOR * size, CEILING * size];
    const shown = (/** @type {number} */ error) => clamp(error, low, high);
    const [plot] = panels(scene, {
      x: [Math.min(dt, STEPS[0]), Math.max(dt, 0.5)],
      y: [low, high],
      xTitle: view.title('dtAxis', 's'),
      yTitle: view.title('errorAxis', 'm'),
      xTicks: TICKS,
      logX: true,
      logY: true,
    });
    scene.path(plot.pixels([dt, dt], [low, high]), 'soft', { width: 1, dash: [4, 4] });
    for (const [i, { name, errors, error, slope }] of trends.entries()) {
      const colour = COLOURS[i % COLOURS.length];
      plot.line(STEPS, errors.map(shown), colour, { width: 2, dash: i ? [] : [6, 5] });
      plot.dots([dt], [shown(error)], colour);
      const text = view.word(slope ? 'slopeLabel' : 'noiseLabel', { name: view.words[name], slope });
      plot.label(text, STEPS[1], shown(errors[1]), colour, i === 1 ? [1, -1] : [1, 1]);
    }
    plot.handle(dt, low, 'ew', (dt) => ({ dt }));
  },
};
