// The figure that answers "Where did the missing height go?"
// It shows height as the area under the speed graph.
import { panels } from '../drawing/panels.js';
import { slices } from '../engine/analysis.js';
import { DT } from '../settings/controls.js';
import { jumpOptions } from '../settings/merge.js';
import { toldApart } from '../text/related-numbers.js';
import * as arc from './shared/arc.js';

/** @typedef {arc.Jump & { slices: ReturnType<typeof slices> }} Result */

/** With more rectangles than this, the lines between them would fill the picture. */
const MOST_EDGES = 70;

/** @type {import('./shared/figure.js').Figure<Result>} */
export const area = {
  defaults: { speed: 8, gravity: 10, dt: 0.2 },
  alsoTakes: ['integrator'],
  controls: [DT],
  compute: (settings) => ({ ...arc.jumpOf(settings), slices: slices(jumpOptions(settings)) }),

  sentences({ result }) {
    const verdict = arc.verdict(result);
    return [
      arc.isNegligible(result, result.slices.sliver[0]) ? 'firstRight' : 'first',
      { same: 'noSlivers', grounded: 'grounded' }[verdict] ?? 'total',
    ];
  },

  facts({ result }) {
    const { speed, average, rise, sliver } = result.slices;
    const [used, trueAverage] = toldApart(speed[0], average[0]);
    return {
      ...arc.apexFacts(result),
      apexTime: result.exact.apexTime,
      used,
      average: trueAverage,
      rise: rise[0],
      sliver: Math.abs(sliver[0]),
    };
  },

  table: ({ result: { stepped, slices } }) => [
    ['timeAxis', 's', stepped.t.subarray(1)],
    ['usedSpeed', 'm/s', slices.speed],
    ['averageSpeed', 'm/s', slices.average],
    ['riseRow', 'm', slices.rise],
    ['error', 'm', slices.sliver],
  ],

  draw(scene, view) {
    const { result: jump, word } = view;
    const { stepped, exact, used, slices } = jump;
    const { t } = stepped;
    const count = slices.rise.findLastIndex((rise) => rise > 0 && !arc.isNegligible(jump, rise)) + 1;
    const [plot] = panels(scene, {
      x: scene.axes.span('time', [0, 0.85], 0, Math.max(exact.apexTime, t[count])),
      y: scene.axes.span('speed', [0, 8.5], 0, used.speed),
      xTitle: view.title('timeAxis', 's'),
      yTitle: view.title('upSpeed', 'm/s'),
    });
    const [xs, ys] = [[0], [0]];
    for (let i = 0; i < count; i++) {
      xs.push(t[i], t[i + 1]);
      ys.push(slices.speed[i], slices.speed[i]);
      if (count <= MOST_EDGES) plot.line([t[i], t[i]], [0, slices.speed[i]], 'stepped', { width: 1 });
    }
    xs.push(t[count]);
    ys.push(0);
    const stairs = plot.pixels(xs, ys);
    const slope = plot.pixels([exact.apexTime, 0], [0, used.speed]);
    scene.path(stairs, 'stepped', { fill: true, alpha: 0.16 });
    scene.path([...stairs, ...slope], 'purple', { fill: true, alpha: 0.4 });
    plot.line(xs, ys, 'stepped', { width: 1.5 });
    plot.line([0, exact.apexTime], [used.speed, 0], 'exact');

    const middles = t.subarray(0, count).map((start) => start + used.dt / 2);
    plot.dots(middles, slices.speed, 'stepped');
    plot.rows(middles, slices.speed);
    if (count) {
      plot.dots(middles.subarray(0, 1), slices.average, 'exact');
      plot.label(word('averageLabel'), middles[0], slices.average[0], 'exact', [1, -1]);
      plot.label(word('usedLabel'), middles[0], slices.speed[0], 'stepped', [0, 1]);
    }
    plot.label(word('rectanglesLabel'), 0, used.speed / 12, 'stepped', [1, 0]);
    plot.label(word('sliversLabel'), exact.apexTime * 0.55, used.speed * 0.45, 'purple', [1, -1]);
  },
};
