// Why does my friend jump lower? The top of one jump, on three screens.
import { panels } from '../drawing/panels.js';
import { inside } from '../drawing/regions.js';
import { frames } from '../engine/closer.js';
import { MAX_LIST } from '../engine/generated/layout.js';
import { FPS, toggle } from '../settings/controls.js';
import { jumpOptions, merge } from '../settings/table.js';
import { aligned } from '../text/numbers.js';
import * as arc from './arc.js';

/** @typedef {arc.Jump & { fps: number, frames: ReturnType<typeof frames> }} Screen */

const OTHER_RATES = [144, 60];

/** One frame of this many seconds, this far along the way up. */
const [SPIKE, SPIKE_AT] = [0.2, 0.55];

/** The close-up starts at this share of the height, which the curve passes this far from its top. */
const [LOWEST, REACH] = [0.72, 0.6];

/** @type {(settings: import('./view.js').Settings, exact: arc.Jump['exact'], fps: number) => Screen} */
function screen(settings, { airTime, apexTime }, fps) {
  const spike = Math.round(apexTime * SPIKE_AT * fps);
  const length = Math.min(MAX_LIST, Math.ceil(2 * airTime * fps) + 2);
  const timing = settings.lagSpike
    ? { frameTimes: Array.from({ length }, (_, i) => (i === spike ? SPIKE : 1 / fps)) }
    : { fps };
  const options = jumpOptions(merge(settings, timing));
  return { ...arc.jumpOf(options), fps, frames: frames(options) };
}

/** @type {import('./view.js').Figure<arc.Jump & { screens: Screen[] }>} */
export const frameRate = {
  defaults: { height: 2, gravity: 9.81, fps: 30, lagSpike: false },
  takes: ['fixedStep', 'integrator'],
  controls: [toggle('fixedStep', 0.02), toggle('lagSpike'), FPS],

  compute(settings) {
    const { exact, used } = arc.jumpOf(settings);
    const screens = [...OTHER_RATES, used.fps].map((fps) => screen(settings, exact, fps));
    return { ...screens[2], used, screens };
  },

  facts({ result, settings }) {
    const [at144, at60, apex] = result.screens.map(({ stepped }) => aligned(stepped.apex));
    return { at144, at60, apex, step: settings.fixedStep ?? 0.02, spike: SPIKE };
  },

  say: ({ settings: { fixedStep, lagSpike } }) => [
    'readout',
    fixedStep ? (lagSpike ? 'caughtUp' : 'fixed') : lagSpike ? 'spiked' : 'varies',
  ],

  table: ({ result: { screens } }) => [
    ['rateColumn', 'fps', screens.map(({ fps }) => fps)],
    ['apexColumn', 'm', screens.map(({ stepped }) => aligned(stepped.apex))],
    ['error', 'm', screens.map(({ error }) => error.apex)],
  ],

  draw(scene, view) {
    const { screens, exact } = view.result;
    const tops = screens.map(({ stepped }) => stepped);
    const apexes = tops.map(({ apex }) => apex);
    const low = Math.min(LOWEST * exact.apex, 0.97 * Math.min(...apexes));
    const times = tops.map(({ apexTime }) => apexTime);
    const plots = panels(scene, {
      x: [Math.min(exact.apexTime * (1 - REACH), ...times), Math.max(exact.apexTime * (1 + REACH), ...times)],
      y: [low, Math.max(exact.apex, ...apexes) || 1],
      xTitle: view.title('timeAxis', 's'),
      yTitle: view.title('closeUp', 'm'),
      ground: low,
      titles: screens.map(({ fps }) => [view.word('rate', { fps }), 'stepped']),
    });
    // What the screen shows is one fixed step behind the physics.
    const delay = view.settings.fixedStep ?? 0;
    for (const [i, plot] of plots.entries()) {
      const { stepped, frames } = screens[i];
      plot.level(exact.apex, 'exact');
      inside(plot, () => {
        plot.line(exact.t, exact.y, 'exact', { width: 1.5 });
        plot.line(stepped.t, stepped.y, 'stepped', { width: 1 });
        plot.dots(
          frames.t.map((time) => time - delay),
          frames.y,
          'stepped',
        );
      });
      plot.level(stepped.apex, 'stepped');
      const text = view.word('steppedTop', { apex: aligned(stepped.apex) });
      scene.text(text, plot.x(exact.apexTime), plot.box[3] - 12, 'stepped', 0.5);
    }
    plots[2].label(view.word('asked'), exact.apexTime, exact.apex, 'exact');
    scene.rows = { count: 3, at: (i) => [plots[i].x(times[i]), plots[i].y(apexes[i])] };
  },
};
