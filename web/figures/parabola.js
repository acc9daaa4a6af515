// Why a parabola? The straight line of the launch, less a drop that grows with the square of time.
import { panels } from '../drawing/panels.js';
import { moment } from '../engine/closer.js';
import { jumpOptions } from '../settings/table.js';
import * as arc from './arc.js';

/** @type {(view: import('./view.js').View, time: number) => ReturnType<typeof moment>} */
const at = ({ settings }, time) => moment(jumpOptions(settings), time);

/** @type {import('./view.js').Figure<arc.Jump>} */
export const parabola = {
  defaults: { speed: 8, gravity: 10, time: 0.8 },
  takes: [],
  controls: [],
  compute: arc.markedCurve,
  duration: ({ exact }) => exact.airTime,
  pace: 0.5,
  say: () => ['readout'],

  facts(view) {
    const { time, result } = view;
    const { y, vy, average, straight, pulled } = at(view, time);
    return {
      y,
      up: vy,
      average,
      straight,
      pulled,
      halfTime: time / 2,
      halfPulled: at(view, time / 2).pulled,
      // The drop after one second is the factor of t².
      halfGravity: at(view, 1).pulled,

      apexTime: result.exact.apexTime,
    };
  },

  table(view) {
    const { t } = view.result.stepped;
    const times = t.subarray(0, Math.min(200, arc.dotCount(view.result)));
    const moments = Array.from(times, (time) => at(view, time));
    const column = (/** @type {'straight' | 'pulled' | 'y'} */ name) => moments.map((each) => each[name]);
    return [
      ['timeAxis', 's', times],
      ['noGravity', 'm', column('straight')],
      ['dropColumn', 'm', column('pulled')],
      ['heightAxis', 'm', column('y')],
    ];
  },

  draw(scene, view) {
    const { result: jump, time, word } = view;
    const { airTime, apexTime, apex } = jump.exact;
    const highest = at(view, airTime).straight;
    const [plot] = panels(scene, {
      ...arc.overTime(scene, view, [jump], [1.65, 13]),
      y: scene.axes.span('straight', [0, 13], 0, highest),
    });
    const [now, half] = [at(view, time), at(view, time / 2)];
    plot.line([0, airTime], [0, highest], 'green');
    plot.line([apexTime, apexTime], [0, apex], 'exact', { width: 1, dash: [2, 4] });
    plot.line([time, airTime - time], [now.y, now.y], 'exact', { width: 1, dash: [2, 4] });
    arc.drawMarked(plot, jump);
    plot.dots([airTime - time], [now.y], 'exact');
    for (const { t, straight, y } of [half, now]) plot.arrow(t, straight, t, y, 'purple');
    plot.handle(time, now.y, 'ew', (time) => ({ time }));
    plot.label(word('dropLabel'), time, (now.straight + now.y) / 2, 'purple', [1, 0]);
    if (time > airTime / 3) plot.label(word('halfLabel'), half.t, half.straight, 'purple', [-1, -1]);
    plot.label(word('straightLabel'), airTime * 0.8, highest * 0.8, 'green', [-1, -1]);
    plot.label(word('curveLabel'), apexTime, apex / 2.5, 'exact', [1, 0]);
  },
};
