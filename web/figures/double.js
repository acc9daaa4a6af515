// How does a double jump work? One more change of speed in mid-air; and a short hop.
import { panels } from '../drawing/panels.js';
import { moment } from '../engine/closer.js';
import { buttons, slider, stopSlider } from '../settings/controls.js';
import { jumpOptions } from '../settings/table.js';
import * as arc from './arc.js';

/** @typedef {arc.Jump & { single: arc.Jump, other: arc.Jump }} Result */

const RELEASES = [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, undefined];

/** @param {import('./view.js').Settings} settings */
const withoutSecond = (settings) => jumpOptions({ ...settings, secondJumpAt: undefined });

/** Whether the second jump comes before the landing. @param {import('./view.js').View<Result>} view */
const inTime = ({ settings, result }) => settings.secondJumpAt < result.single.exact.airTime;

/** @type {import('./view.js').Figure<Result>} */
export const double = {
  defaults: {
    speed: 8,
    gravity: 10,
    forward: 2,
    dt: 1 / 30,
    secondJumpAt: 0.6,
    secondJumpMode: 'set',
    secondJumpForward: 2,
  },
  takes: [...arc.ALL_OPTIONS.filter((name) => name !== 'heading'), 'time'],
  controls: [
    slider('secondJumpAt', 0.1, 1.7, 0.05),
    buttons('secondJumpMode'),
    slider('secondJumpForward', 0, 4, 0.1),
    stopSlider('releaseAt', RELEASES),
  ],
  compute: (settings) => ({
    ...arc.jumpOf(settings),
    single: arc.jumpOf(withoutSecond(settings)),
    other: arc.jumpOf({ ...settings, secondJumpMode: settings.secondJumpMode === 'set' ? 'add' : 'set' }),
  }),
  duration: arc.airTimeOf,
  autoplay: true,
  table: ({ result }) => arc.stepTable(result),

  facts(view) {
    const { result, settings } = view;
    const at = Math.min(settings.secondJumpAt ?? 0, result.single.exact.airTime);
    return {
      ...arc.apexFacts(result),
      before: moment(withoutSecond(settings), at).vy,
      // At its very time, an event has not happened yet.
      after: moment(jumpOptions(settings), at * (1 + 1e-12) + 1e-15).vy,
      singleApex: result.single.exact.apex,
      otherApex: result.other.exact.apex,
      cut: settings.releaseCut ?? 0.5,
    };
  },

  say: (view) => [
    inTime(view) ? 'second' : 'noSecond',
    'top',
    view.settings.releaseAt !== undefined && 'released',
  ],

  draw(scene, view) {
    const { result: jump, settings, time, word } = view;
    const { stepped, exact, single, other } = jump;
    const [plot] = panels(scene, arc.overGround(scene, view, [jump, single, other], [10.4, 12.5]));
    /** @type {(path: arc.Jump['exact']) => [number, number]} */
    const topOf = ({ t, x, apexTime, apex }) => [arc.along(t, x, apexTime), apex];
    for (const { exact } of [single, other]) plot.line(exact.x, exact.y, 'soft', { width: 1, dash: [3, 4] });
    plot.line(exact.x, exact.y, 'exact');
    arc.drawStepped(plot, jump, { across: stepped.x });
    arc.flyStepped(plot, jump, time, stepped.x);
    plot.label(word('exactTop'), ...topOf(exact), 'exact');
    if (inTime(view) && !arc.isNoise(jump, other.exact.apex - exact.apex)) {
      plot.label(word(`${settings.secondJumpMode}.other`), ...topOf(other.exact), 'soft');
    }
    for (const name of ['secondJumpAt', 'releaseAt']) {
      if (settings[name] === undefined) continue;
      const [x, y] = [exact.x, exact.y].map((column) => arc.along(exact.t, column, settings[name]));
      plot.label(word(`${name}.label`), x, y, 'ink', name === 'releaseAt' ? [1, 1] : [-1, -1]);
      if (jump.used.forward > 0) {
        plot.handle(x, y, 'ew', (across) => ({ [name]: Math.max(0, across) / jump.used.forward }));
      }
    }
  },
};
