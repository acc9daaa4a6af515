// The figure that answers "Why does it look like an elevator?"
// It shows teleporting and sinking, beside a real jump.
import { drawCharacter, reserveCharacter } from '../drawing/character.js';
import { stages } from '../drawing/stage.js';
import { elevator } from '../engine/analysis.js';
import { slider } from '../settings/controls.js';
import { rounded } from '../text/numbers.js';
import * as arc from './shared/arc.js';
import { drawCoinOver, drawExactJumper } from './shared/jumpers.js';
import { tableByRow } from './shared/tables.js';

/** @typedef {arc.Jump & { elevator: import('../engine/jump.js').Path }} Result */

/** @param {Result} result */
const duration = ({ exact, elevator }) => Math.max(exact.airTime, elevator.t[2]);

/** @type {import('./shared/figure.js').Figure<Result>} */
export const naive = {
  defaults: { height: 2, sinkSpeed: 1.5, gravity: 10 },
  alsoTakes: ['time'],
  controls: [slider('height', 0.5, 3, 0.1), slider('sinkSpeed', 1, 4, 0.1)],
  compute(settings) {
    const jump = arc.dottedCurve(settings);
    return { ...jump, elevator: elevator(jump.used.height, settings.sinkSpeed) };
  },
  duration,
  autoplay: true,
  facts: ({ result }) => ({ sinkTime: result.elevator.t[2], airTime: result.exact.airTime }),
  sentences: () => ['readout'],

  table({ result }) {
    const { elevator, stepped, used } = result;
    const end = duration(result);
    const dots = arc.dotCount(result);
    // There is a row for each of the curve's dots, for as long as either character is in the air.
    const length = Math.ceil(rounded(end / used.dt, 9)) + 1;
    return tableByRow(
      [
        ['timeAxis', 's'],
        ['elevator', 'm'],
        ['real', 'm'],
      ],
      length,
      (row) => {
        const time = Math.min(row * used.dt, end);
        return [time, arc.interpolate(elevator.t, elevator.y, time), row < dots ? stepped.y[row] : 0];
      },
    );
  },

  draw(scene, view) {
    const { result, time, word } = view;
    const { exact, elevator } = result;
    const { t, y } = elevator;
    const [left, right] = stages(scene, {
      ...arc.overTime(scene, view, [result], [2.1, 3]),
      x: scene.axes.span('both', [0, 2.1], 0, duration(result)),
      titles: [
        [word('elevator'), 'green'],
        [word('real'), 'exact'],
      ],
    });
    left.line([0, 0], y.subarray(0, 2), 'green', arc.DASHED);
    left.line(t.subarray(1), y.subarray(1), 'green');
    // At time 0 it has not yet teleported.
    const height = time > 0 ? arc.interpolate(t, y, time) : 0;
    drawCharacter(left, Math.min(time, t[2]), height, { colour: 'green' });
    reserveCharacter(left, t[2], 0);
    left.label(word('teleports'), 0, y[1], 'green', [1, -1]);
    left.label(word('sinks'), t[2] / 2, y[1] / 2, 'green', [1, -1]);

    drawCoinOver(right, exact, time, exact.apex);
    arc.drawDottedCurve(right, result);
    drawExactJumper(right, exact, time, { coin: exact.apex });
    right.label(word('hangs'), exact.apexTime, exact.apex, 'exact', [1, -1]);
    right.label(word('falls'), exact.apexTime * 1.6, exact.apex * 0.64, 'exact', [1, -1]);
    right.handle(exact.apexTime, exact.apex, 'ns', (_, height) => ({ height }));
  },
};
