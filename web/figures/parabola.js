// The figure that answers "Why a parabola?"
// It shows the straight line of the launch, minus a drop that grows with the square of time.
import { drawCharacter, reserveCharacter } from '../drawing/character.js';
import { stages } from '../drawing/stage.js';
import { moment } from '../engine/analysis.js';
import { jumpOptions } from '../settings/merge.js';
import { difference, equation, placesFor, toPlaces } from '../text/related-numbers.js';
import * as arc from './shared/arc.js';
import { tableByRow } from './shared/tables.js';

/** @type {(view: import('./shared/view.js').View, time: number) => ReturnType<typeof moment>} */
const at = ({ settings }, time) => moment(jumpOptions(settings), time);

/**
 * The places that show the straight line, the drop and the height to three digits each.
 * @param {ReturnType<typeof moment>} now
 */
const placesOf = ({ straight, y }) => placesFor([straight, y], { leastUnits: 100 });

/** @type {import('./shared/figure.js').Figure<arc.Jump>} */
export const parabola = {
  defaults: { speed: 8, gravity: 10, time: 0.8 },
  alsoTakes: [],
  controls: [],
  compute: arc.dottedCurve,
  duration: ({ exact }) => exact.airTime,
  playbackRate: 0.5,
  sentences: () => ['readout'],

  facts(view) {
    const { time, result } = view;
    const now = at(view, time);
    const places = placesOf(now);
    const isAirborne = !arc.isNegligible(result, now.y);
    const [straight, y, pulled] = difference(now.straight, now.y, places);
    const [, average, timeText] = equation(
      now.y,
      [isAirborne ? now.average : 0, time],
      (speed, t) => speed * t,
      places,
    );
    // The quarter is that of the drop as it is printed.
    const quarter = toPlaces(toPlaces(now.straight, places) - toPlaces(now.y, places), places) / 4;
    return {
      y,
      up: now.vy,
      average: time > 0 ? average : now.average,
      time: timeText,
      straight,
      pulled,
      halfTime: time / 2,
      halfPulled: quarter,
      // The drop after one second is the coefficient of t².
      halfGravity: at(view, 1).pulled,
      apexTime: result.exact.apexTime,
    };
  },

  table: (view) =>
    tableByRow(
      [
        ['timeAxis', 's'],
        ['noGravity', 'm'],
        ['dropColumn', 'm'],
        ['heightAxis', 'm'],
      ],
      arc.dotCount(view.result),
      (row) => {
        const then = at(view, view.result.stepped.t[row]);
        const [straight, y, pulled] = difference(then.straight, then.y, placesOf(then));
        return [then.t, straight, pulled, y];
      },
    ),

  draw(scene, view) {
    const { result: jump, time, word } = view;
    const { airTime, apexTime, apex } = jump.exact;
    const highest = at(view, airTime).straight;
    const [plot] = stages(scene, {
      ...arc.overTime(scene, view, [jump], [1.65, 13]),
      y: scene.axes.span('straight', [0, 13], 0, highest),
      headroom: 1.1,
    });
    const [now, half] = [at(view, time), at(view, time / 2)];
    drawCharacter(plot, time, now.straight, { colour: 'green' });
    drawCharacter(plot, time, now.y, { colour: 'exact', alpha: 0.2 });
    for (const height of [now.straight, now.y]) reserveCharacter(plot, time, height);
    plot.line([0, airTime], [0, highest], 'green');
    plot.line([apexTime, apexTime], [0, apex], 'exact', { width: 1, dash: [2, 4] });
    plot.line([time, airTime - time], [now.y, now.y], 'exact', { width: 1, dash: [2, 4] });
    arc.drawDottedCurve(plot, jump);
    plot.dots([airTime - time], [now.y], 'exact');
    for (const { t, straight, y } of [half, now]) plot.arrow(t, straight, t, y, 'purple');
    plot.handle(time, now.y, 'ew', (time) => ({ time }));
    plot.label(word('dropLabel'), time, (now.straight + now.y) / 2, 'purple', [1, 0]);
    if (time > airTime / 3) plot.label(word('halfLabel'), half.t, half.straight, 'purple', [-1, -1]);
    plot.label(word('straightLabel'), airTime * 0.8, highest * 0.8, 'green', [-1, -1]);
    plot.label(word('curveLabel'), apexTime, apex / 2.5, 'exact', [1, 0]);
  },
};
