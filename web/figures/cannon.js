// Where does it land? A shot by angle and power, through air or water.
import { panels } from '../drawing/panels.js';
import { slider } from '../settings/controls.js';
import * as arc from './arc.js';

const DEGREE = Math.PI / 180;

/** The aiming arrow of this much power is this share of the picture's width. */
const [FULL_POWER, FULL_ARROW] = [12, 0.22];

/** @type {import('./view.js').Figure<arc.Jump & { vacuum: arc.Jump }>} */
export const cannon = {
  defaults: { power: 10, angle: 60, gravity: 10, drag: 0, buoyancy: 0, dt: 0.05 },
  takes: ['fps', 'integrator', 'drop', 'maxFall', 'time'],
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

  facts: ({ result: { stepped, exact, vacuum } }) => ({
    range: stepped.range,
    exactRange: exact.range,
    airTime: exact.airTime,
    vacuumRange: vacuum.exact.range,
  }),

  say: ({ result, settings: { drag, buoyancy } }) =>
    result.exact.airTime ? ['readout', drag ? 'dragged' : buoyancy ? 'buoyed' : 'plain'] : ['noFlight'],

  table: ({ result }) => arc.stepTable(result).toSpliced(1, 0, ['distanceAxis', 'm', result.stepped.x]),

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
    arc.flyStepped(plot, jump, time, stepped.x);

    const [, fullPower] = scene.axes.span('power', [0, FULL_POWER], 0, settings.power);
    const reach = (FULL_ARROW * plot.spans.x[1]) / fullPower;
    const [x, y] = [exact.vx[0] * reach, Math.max(ground, exact.vy[0] * reach)];
    plot.arrow(0, 0, x, y, 'ink');
    plot.handle(x, y, 'any', (across, up) => ({
      power: Math.hypot(across, up) / reach,
      angle: Math.atan2(up, across) / DEGREE,
    }));
    plot.label(word('exactLanding'), exact.range, ground, 'exact', [1, -1]);
    plot.label(word('landing'), stepped.range, ground, 'stepped', [-1, -1]);
  },
};
