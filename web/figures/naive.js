// Why does it look like an elevator? Teleporting and sinking, beside a real jump.
import { panels } from '../drawing/panels.js';
import { elevator } from '../engine/closer.js';
import { slider } from '../settings/controls.js';
import * as arc from './arc.js';

/** @typedef {arc.Jump & { elevator: import('../engine/jump.js').Path }} Result */

/** @param {Result} result */
const duration = ({ exact, elevator }) => Math.max(exact.airTime, elevator.t[2]);

/** @type {import('./view.js').Figure<Result>} */
export const naive = {
  defaults: { height: 2, sinkSpeed: 1.5, gravity: 10 },
  takes: ['time'],
  controls: [slider('height', 0.5, 3, 0.1), slider('sinkSpeed', 1, 4, 0.1)],
  compute(settings) {
    const jump = arc.markedCurve(settings);
    return { ...jump, elevator: elevator(jump.used.height, settings.sinkSpeed) };
  },
  duration,
  autoplay: true,
  facts: ({ result }) => ({ sinkTime: result.elevator.t[2], airTime: result.exact.airTime }),
  say: () => ['readout'],

  table({ result }) {
    const { elevator, stepped } = result;
    return [
      ['timeAxis', 's', stepped.t],
      ['elevator', 'm', stepped.t.map((time) => arc.along(elevator.t, elevator.y, time))],
      ['real', 'm', stepped.y.map((y) => Math.max(0, y))],
    ];
  },

  draw(scene, view) {
    const { result, time, word } = view;
    const { exact, elevator } = result;
    const { t, y } = elevator;
    const [left, right] = panels(scene, {
      ...arc.overTime(scene, view, [result], [2.1, 3]),
      x: scene.axes.span('both', [0, 2.1], 0, duration(result)),
      titles: [
        [word('elevator'), 'green'],
        [word('real'), 'exact'],
      ],
    });
    left.line([0, 0], y.subarray(0, 2), 'green', arc.DASHED);
    left.line(t.subarray(1), y.subarray(1), 'green');
    left.character(Math.min(time, t[2]), time && arc.along(t, y, time), 'green');
    left.landing(t[2], 0);
    left.label(word('teleports'), 0, y[1], 'green', [1, -1]);
    left.label(word('sinks'), t[2] / 2, y[1] / 2, 'green', [1, -1]);

    arc.drawMarked(right, result);
    arc.flyExact(right, exact, time);
    right.label(word('hangs'), exact.apexTime, exact.apex, 'exact');
    right.label(word('falls'), exact.apexTime * 1.6, exact.apex * 0.64, 'exact', [1, -1]);
    right.handle(exact.apexTime, exact.apex, 'ns', (_, height) => ({ height }));
  },
};
