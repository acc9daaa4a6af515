// The figure that answers "Why is my jump too low?"
// It shows the stepped jump beside the exact one.
import { panels } from '../drawing/panels.js';
import { DT, INTEGRATOR, slider, toggle } from '../settings/controls.js';
import * as arc from './shared/arc.js';
import { loopListing } from './shared/loop-listing.js';
import { stepTable } from './shared/tables.js';

/** @type {import('./shared/figure.js').Figure<arc.Jump>} */
export const compare = {
  defaults: { gravity: 10, height: 3.2, dt: 0.2, integrator: 'semi-implicit-euler', overlay: false },
  alsoTakes: [...arc.ALL_OPTIONS, 'time'],
  controls: [
    DT,
    slider('gravity', 6, 30, 0.1),
    slider('height', 0.5, 4.5, 0.1),
    INTEGRATOR,
    toggle('overlay'),
  ],
  compute: arc.jumpOf,
  duration: arc.airTimeOf,
  autoplay: true,
  facts: ({ result }) => arc.apexFacts(result),
  table: ({ result }) => stepTable(result),
  code: loopListing,

  sentences({ result }) {
    const verdict = arc.verdict(result);
    const onCurve = arc.isNegligible(result, result.error.path);
    return [verdict, onCurve && (verdict === 'same' ? 'onCurve' : 'topBetweenDots')];
  },

  draw(scene, view) {
    const { result: jump, settings, time, word } = view;
    const { stepped, exact, used } = jump;
    const [left, right = left] = panels(scene, {
      ...arc.overTime(scene, view, [jump], [2.1, 4.5]),
      titles: settings.overlay
        ? [[word('bothTitle'), 'ink']]
        : [
            [word('stepped'), 'stepped'],
            [word('exact'), 'exact'],
          ],
    });
    for (const plot of new Set([left, right])) plot.level(exact.apex, 'exact');
    right.line(exact.t, exact.y, 'exact');
    arc.drawStepped(left, jump);
    arc.drawExactCharacter(right, exact, time);
    arc.drawSteppedCharacter(left, jump, time);

    const verdict = arc.verdict(jump);
    const up = verdict === 'over' ? 1 : -1;
    left.arrow(stepped.apexTime, exact.apex, stepped.apexTime, stepped.apex, 'ink');
    if (verdict !== 'same') {
      left.label(
        word(up > 0 ? 'gapOver' : 'gapShort'),
        stepped.apexTime,
        (stepped.apex + exact.apex) / 2,
        'ink',
        [1, 0],
      );
    }
    right.label(word('exactTop'), exact.apexTime, exact.apex, 'exact', [0, settings.overlay ? up : -1]);
    left.label(word('steppedTop'), stepped.apexTime, stepped.apex, 'stepped', [0, -up]);
    // Only under plain gravity is the top of the curve the height that was asked for.
    if (arc.isNegligible(jump, exact.apex - used.height)) {
      right.handle(exact.apexTime, exact.apex, 'ns', (_, height) => ({ height }));
    }
  },
};
