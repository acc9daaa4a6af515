// The figure that answers "Does the order of the lines matter?"
// It shows velocity first, position first, and the average of the two.
import { panels } from '../drawing/panels.js';
import { buttons, DT } from '../settings/controls.js';
import * as arc from './shared/arc.js';
import { loopListing } from './shared/loop-listing.js';
import { stepTable } from './shared/tables.js';

const LOOPS = ['semi-implicit-euler', 'explicit-euler', 'velocity-verlet'];

/** @typedef {arc.Jump & { loops: arc.Jump[] }} Result */

/**
 * Each loop's apex, as it would be written beside the exact one.
 * @param {Result} result
 */
const loopApexes = ({ loops }) => loops.map((loop) => arc.apexFacts(loop).apex);

/** @type {import('./shared/figure.js').Figure<Result>} */
export const order = {
  defaults: { speed: 8, gravity: 10, dt: 0.2, integrator: LOOPS[0] },
  alsoTakes: ['time'],
  controls: [buttons('integrator', LOOPS), DT],
  compute: (settings) => ({
    ...arc.jumpOf(settings),
    loops: LOOPS.map((integrator) => arc.jumpOf({ ...settings, integrator })),
  }),
  duration: arc.airTimeOf,
  table: ({ result }) => stepTable(result),
  code: loopListing,

  facts({ result }) {
    const [velocityFirst, positionFirst, averaged] = loopApexes(result);
    return { ...arc.apexFacts(result), velocityFirst, positionFirst, averaged };
  },

  sentences({ result, settings }) {
    const verdict = arc.verdict(result);
    const isEuler = LOOPS.slice(0, 2).includes(settings.integrator);
    if (!arc.isNegligible(result, result.error.path))
      return [verdict, isEuler && `${settings.integrator}.why`];
    if (verdict !== 'same') return [verdict, 'topBetweenDots'];
    return [verdict, settings.integrator === LOOPS[2] ? 'averageOnCurve' : 'onCurve'];
  },

  draw(scene, view) {
    const { result: jump, settings, time, word } = view;
    const { exact, loops } = jump;
    const [plot] = panels(scene, arc.overTime(scene, view, loops, [2.2, 5.6]));
    plot.line(exact.t, exact.y, 'exact');
    arc.drawStepped(plot, jump);
    arc.drawExactCharacter(plot, exact, time);
    arc.drawSteppedCharacter(plot, jump, time);
    /** @type {(loop: arc.Jump, name: string, colour: arc.Colour) => void} */
    const label = (loop, name, colour) =>
      plot.label(
        word('top', { name: word(name), apex: arc.apexFacts(loop).apex }),
        loop.stepped.apexTime,
        loop.stepped.apex,
        colour,
        [0, name === LOOPS[0] ? 1 : -1],
      );
    label(jump, settings.integrator, 'stepped');
    plot.label(word('exactLabel'), exact.apexTime, exact.apex, 'exact', [1, -1]);
    for (const [i, name] of LOOPS.slice(0, 2).entries()) {
      if (name === settings.integrator) continue;
      const other = loops[i].stepped;
      plot.line(arc.endedAtLanding(loops[i], other.t), arc.endedAtLanding(loops[i], other.y), 'soft', {
        width: 1,
        dash: [3, 4],
      });
      label(loops[i], name, 'soft');
    }
  },
};
