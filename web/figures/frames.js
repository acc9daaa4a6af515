// How did old games do it without dt? Whole numbers, added once a frame.
import { panels } from '../drawing/panels.js';
import { halves } from '../drawing/regions.js';
import { fittedSpeed, slices } from '../engine/closer.js';
import { slider, toggle } from '../settings/controls.js';
import { jumpOptions, merge } from '../settings/table.js';
import * as arc from './arc.js';
import { strip } from './strip.js';

/** @typedef {arc.Jump & { rise: Float64Array, fitted: arc.Jump }} Result */

const [CLIFF, CAP] = [25, 4];

/** @type {import('./view.js').Figure<Result>} */
export const frames = {
  defaults: { speed: 5, gravity: 1, scale: 1, drop: 0 },
  takes: ['maxFall', 'time'],
  controls: [
    slider('speed', 1, 10, 1),
    slider('gravity', 0.5, 3, 0.25),
    slider('scale', 0.5, 3, 0.5),
    toggle('drop', CLIFF, 0),
    toggle('maxFall', CAP),
  ],
  duration: ({ stepped }) => stepped.airTime,
  pace: 8,
  unitless: true,
  tall: true,

  compute(settings) {
    const options = jumpOptions({ ...settings, dt: 1, integrator: 'explicit-euler' });
    const jump = arc.jumpOf(options);
    const free = {
      speed: fittedSpeed(options),
      gravity: jump.used.gravity,
      maxFall: undefined,
      integrator: 'velocity-verlet',
    };
    return { ...jump, rise: slices(options).rise, fitted: arc.jumpOf(merge(options, free)) };
  },

  facts: ({ result: { stepped, fitted }, settings }) => ({
    apex: stepped.apex,
    fitted: fitted.used.speed,
    landing: stepped.t.length - 1,
    cap: settings.maxFall ?? CAP,
    lastSpeed: -stepped.vy[stepped.vy.length - 2],
  }),

  say({ result: { stepped }, settings: { maxFall } }) {
    const capped = -stepped.vy[stepped.vy.length - 2] >= maxFall;
    return ['readout', capped ? 'capped' : 'onParabola'];
  },

  table: ({ result: { stepped, rise } }) => [
    ['frame', '', stepped.t],
    ['heightAxis', '', stepped.y],
    ['difference', '', ['', ...rise.subarray(0, 200)]],
  ],

  code: ({ facts, settings }) => [
    settings.scale === 1 ? 'height += speed;' : `height += speed * ${facts.scale};`,
    `speed -= ${facts.gravity};`,
    ...(settings.maxFall ? [`speed = max(speed, -${facts.cap});`] : []),
  ],

  extra(view) {
    const { stepped, rise } = view.result;
    const playing = view.time < view.duration;
    return strip(
      view,
      [
        ['frame', (i) => stepped.t[i]],
        ['heightAxis', (i) => stepped.y[i]],
        ['difference', (i) => rise[i - 1]],
      ],
      playing ? Math.floor(view.time) : -1,
    );
  },

  draw(scene, view) {
    const { result: jump, time, word } = view;
    const { stepped, rise, fitted, used } = jump;
    const [first, second] = halves(scene, 0.6);
    const layout = { ...arc.overTime(scene, view, [fitted], [22, 56]), xTitle: word('frame') };
    layout.x = scene.axes.span('frames', [0, 22], 0, Math.max(rise.length, fitted.exact.airTime));
    const [plot] = panels(scene, { ...layout, box: first });
    if (used.ground) {
      plot.line([0, 0.6, 0.6, 0], [0, 0, used.ground, used.ground], 'soft', { fill: true, alpha: 0.5 });
    }
    plot.line(fitted.exact.t, fitted.exact.y, 'exact', { width: 1.5 });
    arc.drawStepped(plot, jump);
    arc.flyStepped(plot, jump, time);
    plot.label(view.facts.apex, stepped.apexTime, stepped.apex, 'stepped');
    plot.label(word('fittedLabel'), fitted.exact.apexTime * 1.5, fitted.exact.apex * 0.8, 'exact', [1, -1]);

    const last = rise[rise.length - 1];
    const [graph] = panels(scene, {
      ...layout,
      y: scene.axes.span('rise', [-15, 15], Math.min(last, 0), rise[0]),
      yTitle: word('differenceAxis'),
      ground: 0,
      box: second,
    });
    graph.line(stepped.t.subarray(1), rise, 'stepped', { width: 1 });
    graph.dots(stepped.t.subarray(1), rise, 'stepped');
  },
};
