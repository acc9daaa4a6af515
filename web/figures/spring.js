// Then why do engines put velocity first? A weight on a spring: its motion and its energy.
import { clamp } from '../drawing/labels.js';
import { panels } from '../drawing/panels.js';
import { halves, inside } from '../drawing/regions.js';
import { MAX_STEPS } from '../engine/generated/layout.js';
import { spring as swing } from '../engine/spring.js';
import { buttons, DT, slider } from '../settings/controls.js';
import { indexAt } from './arc.js';

/** @typedef {import('../engine/spring.js').Spring} Spring */
/** @typedef {Spring & { curve: Spring['exact'], used: { dt: number, steps: number } }} Result */

/** The chart's reach: in seconds, and in times the first stretch. */
const [SECONDS, WIDEST] = [6, 5];
const CURVE_POINTS = 400;
const COILS = 14;

/** The integrators whose limit the core's `dtLimit` is. */
const KEEP_ENERGY = ['semi-implicit-euler', 'velocity-verlet'];

/** The first sample that is off the chart, or -1. @param {Result} result */
const escapeOf = ({ stepped }) => stepped.x.findIndex((x) => Math.abs(x) > WIDEST);

/** @param {Result} result */
const duration = ({ used }) => used.dt * used.steps;

/** @type {import('./view.js').Figure<Result>} */
export const spring = {
  defaults: { stiffness: 20, dt: 1 / 30, integrator: 'explicit-euler' },
  takes: ['steps', 'time'],
  controls: [
    buttons('integrator', ['explicit-euler', 'semi-implicit-euler']),
    DT,
    slider('stiffness', 17, 50, 1),
  ],
  duration,
  tall: true,

  compute({ stiffness, fps, dt = 1 / fps, integrator, steps }) {
    // However soft or stiff the spring is, the chart holds from one to twenty swings.
    const { dtLimit } = swing({ stiffness, dt, steps: 1 });
    steps ??= clamp(Math.floor(clamp(SECONDS, 4 * dtLimit, 60 * dtLimit) / dt + 1e-9), 3, MAX_STEPS);
    const result = swing({ stiffness, dt, steps, integrator });
    const curve = swing({ stiffness, dt: (dt * steps) / CURVE_POINTS, steps: CURVE_POINTS }).exact;
    return { ...result, curve, used: { dt, steps } };
  },

  facts: ({ result: { growth, widest, dtLimit, stepped } }) => ({
    growth,
    widest,
    dtLimit,
    end: stepped.t[stepped.t.length - 1],
  }),

  say({ result, settings: { integrator } }) {
    const reason = result.used.dt < result.dtLimit ? 'steady' : 'pastLimit';
    return [
      'readout',
      integrator === 'explicit-euler' ? 'gains' : KEEP_ENERGY.includes(integrator) && reason,
      result.overflowed && 'overflowed',
    ];
  },

  table: ({ result: { stepped, exact } }) => [
    ['timeAxis', 's', stepped.t],
    ['stretch', 'm', stepped.x],
    ['exactStretch', 'm', exact.x],
    ['energy', '', stepped.energy],
  ],

  draw(scene, view) {
    const { result, time, word } = view;
    const { stepped, curve } = result;
    const [first, second] = halves(scene, 0.6);
    const across = {
      x: scene.axes.span('time', [0, SECONDS], 0, duration(result)),
      xTitle: view.title('timeAxis', 's'),
    };
    const [motion] = panels(scene, {
      ...across,
      y: [-WIDEST, WIDEST],
      yTitle: view.title('stretch', 'm'),
      box: first,
    });
    const [energy] = panels(scene, {
      ...across,
      y: [0, WIDEST ** 2],
      yTitle: word('energyAxis'),
      box: second,
    });

    const escape = escapeOf(result);
    const shown = escape < 0 ? stepped.t.length : escape;
    const t = stepped.t.subarray(0, shown + 1);
    const x = stepped.x.map((value) => clamp(value, -1e3, 1e3));
    const shares = stepped.energy.map((value) => Math.min(value / stepped.energy[0], 1e4));
    if (curve.t.length > CURVE_POINTS) motion.line(curve.t, curve.x, 'exact', { width: 1.5 });
    else motion.line(result.exact.t, result.exact.x, 'exact', { width: 1.5 });
    energy.line(across.x, [1, 1], 'exact', { width: 1.5 });
    inside(motion, () => motion.line(t, x, 'stepped', { width: 1 }));
    inside(energy, () => energy.line(t, shares, 'stepped', { width: 2 }));
    motion.dots(t, x, 'stepped', { count: shown });
    motion.rows(t, x, shown);

    const now = Math.min(indexAt(t, time), shown - 1);
    const [left, top, end] = [motion.x(t[now]), motion.box[1] - 10, motion.y(x[now])];
    const coil = (/** @type {unknown} */ _, /** @type {number} */ i) => [
      left + (i % COILS ? (i % 2 ? 6 : -6) : 0),
      top + ((end - top) * i) / COILS,
    ];
    scene.path(Array.from({ length: COILS + 1 }, coil).flat(), 'soft', { width: 1.5 });
    scene.paint('stepped', { fill: true }, (context) => context.roundRect(left - 7, end - 7, 14, 14, 3));

    const last = shown - 1;
    if (escape >= 0)
      motion.label(word('offChart'), t[last], Math.sign(x[escape]) * WIDEST, 'stepped', [1, 0]);
    motion.label(word('exact'), 0, -1, 'exact', [1, 1]);
    energy.label(word('stepped'), t[last], Math.min(shares[last], WIDEST ** 2), 'stepped', [-1, -1]);
    energy.label(word('exact'), across.x[1] * (escape < 0 ? 0.2 : 0.9), 1, 'exact');
  },
};
