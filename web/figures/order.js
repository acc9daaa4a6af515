// Does the order of the lines matter? Velocity first, position first, and the average of the two.
import { panels } from '../drawing/panels.js';
import { buttons, DT } from '../settings/controls.js';
import * as arc from './arc.js';
import { loopCode } from './loop-code.js';

const LOOPS = ['semi-implicit-euler', 'explicit-euler', 'velocity-verlet'];

/** @type {import('./view.js').Figure<arc.Jump & { loops: arc.Jump[] }>} */
export const order = {
  defaults: { speed: 8, gravity: 10, dt: 0.2, integrator: LOOPS[0] },
  takes: ['time'],
  controls: [buttons('integrator', LOOPS), DT],
  compute: (settings) => ({
    ...arc.jumpOf(settings),
    loops: LOOPS.map((integrator) => arc.jumpOf({ ...settings, integrator })),
  }),
  duration: arc.airTimeOf,
  table: ({ result }) => arc.stepTable(result),
  code: loopCode,

  facts({ result }) {
    const [velocityFirst, positionFirst, averaged] = result.loops.map(({ stepped }) => stepped.apex);
    return { ...arc.apexFacts(result), velocityFirst, positionFirst, averaged };
  },

  say({ result, settings }) {
    const verdict = arc.verdict(result);
    if (!arc.isNoise(result, result.error.path)) return [verdict, `${settings.integrator}.why`];
    return [verdict, verdict === 'same' ? 'onCurve' : 'topBetweenDots'];
  },

  draw(scene, view) {
    const { result: jump, settings, time, word } = view;
    const { stepped, exact, loops } = jump;
    const [plot] = panels(scene, arc.overTime(scene, view, loops, [2.2, 5.6]));
    plot.line(exact.t, exact.y, 'exact');
    arc.drawStepped(plot, jump);
    arc.flyExact(plot, exact, time);
    arc.flyStepped(plot, jump, time);
    /** @type {(flight: arc.Jump['stepped'], name: string, colour: arc.Colour) => void} */
    const label = ({ apex, apexTime }, name, colour) =>
      plot.label(word('top', { name: word(name), apex }), apexTime, apex, colour, [
        0,
        name === LOOPS[0] ? 1 : -1,
      ]);
    label(stepped, settings.integrator, 'stepped');
    plot.label(word('exactLabel'), exact.apexTime, exact.apex, 'exact', [1, -1]);
    for (const [i, name] of LOOPS.slice(0, 2).entries()) {
      if (name === settings.integrator) continue;
      const other = loops[i].stepped;
      plot.line(arc.landed(loops[i], other.t), arc.landed(loops[i], other.y), 'soft', {
        width: 1,
        dash: [3, 4],
      });
      label(other, name, 'soft');
    }
  },
};
