// The figure that answers "Where does it land?"
// It shows a shot by angle and power, through air or water.
import { panels } from '../drawing/panels.js';
import { slider } from '../settings/controls.js';
import { toldApart } from '../text/related-numbers.js';
import * as arc from './shared/arc.js';
import { stepTable } from './shared/tables.js';

const DEGREE = Math.PI / 180;

/** At this much power, the aiming arrow is this fraction of the picture's width. */
const FULL_POWER = 12;
const FULL_ARROW = 0.22;

/** @typedef {arc.Jump & { vacuum: arc.Jump }} Result */

/**
 * The key of the sentence about the exact path's shape.
 * @param {import('./shared/view.js').View<Result>} view
 */
function shapeOf({ result, settings }) {
  const { exact, vacuum } = result;
  /** @param {Float64Array} speeds */
  const last = (speeds) => speeds[speeds.length - 1];
  if (arc.isNegligible(result, exact.range)) return 'upright';
  if (last(exact.vx) < exact.vx[0]) return exact.apex > 0 ? 'dragged' : 'slowed';
  if (-last(exact.vy) >= settings.maxFall) return 'capped';
  if (exact.airTime === vacuum.exact.airTime) return 'plain';
  return exact.airTime > vacuum.exact.airTime ? 'buoyed' : 'weighted';
}

/** @type {import('./shared/figure.js').Figure<Result>} */
export const cannon = {
  defaults: { power: 10, angle: 60, gravity: 10, drag: 0, buoyancy: 0, dt: 0.05 },
  alsoTakes: ['fps', 'integrator', 'drop', 'maxFall', 'time'],
  controls: [
    slider('angle', 0, 90, 1),
    slider('power', 2, FULL_POWER, 0.1),
    slider('drag', 0, 2, 0.05),
    slider('buoyancy', 0, 0.4, 0.01),
  ],
  compute: (settings) => ({
    ...arc.jumpOf(settings),
    vacuum: arc.jumpOf({ ...settings, drag: 0, buoyancy: 0 }),
  }),
  duration: arc.airTimeOf,
  autoplay: true,

  hintFor: 'angle',

  facts({ result: { stepped, exact, vacuum } }) {
    const [range, exactRange] = toldApart(stepped.range, exact.range);
    return { range, exactRange, airTime: exact.airTime, vacuumRange: vacuum.exact.range };
  },

  sentences: (view) => (view.result.exact.airTime > 0 ? ['readout', shapeOf(view)] : ['noFlight']),

  table({ result }) {
    const table = stepTable(result);
    const distances = arc.endedAtLanding(result, result.stepped.x);
    const at = (/** @type {number} */ row) => distances[Math.min(row, distances.length - 1)];
    return table.toSpliced(1, 0, ['distanceAxis', 'm', { length: table[0][2].length, at }]);
  },

  draw(scene, view) {
    const { result: jump, settings, time, word } = view;
    const { stepped, exact, vacuum } = jump;
    const layout = arc.overGround(scene, view, [jump, vacuum], [14.5, 6.3]);
    const [plot] = panels(scene, { ...layout, square: true });
    const { ground } = jump.used;
    if (settings.drag || settings.buoyancy) {
      plot.line(vacuum.exact.x, vacuum.exact.y, 'soft', { width: 1, dash: [3, 4] });
      plot.label(word('vacuum'), vacuum.exact.range / 2, vacuum.exact.apex, 'soft');
    }
    plot.line(exact.x, exact.y, 'exact');
    arc.drawStepped(plot, jump, { across: stepped.x });
    arc.drawSteppedCharacter(plot, jump, time, stepped.x);

    const [, fullPower] = scene.axes.span('power', [0, FULL_POWER], 0, settings.power);
    const arrowScale = (FULL_ARROW * plot.spans.x[1]) / fullPower;
    const [x, y] = [exact.vx[0] * arrowScale, Math.max(ground, exact.vy[0] * arrowScale)];
    plot.arrow(0, 0, x, y, 'ink');
    plot.handle(x, y, 'any', (across, up) => ({
      power: Math.hypot(across, up) / arrowScale,
      angle: Math.atan2(up, across) / DEGREE,
    }));
    plot.label(word('exactLanding'), exact.range, ground, 'exact', [1, -1]);
    plot.label(word('landing'), stepped.range, ground, 'stepped', [-1, -1]);
  },
};
