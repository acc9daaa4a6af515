// The figure that answers "What do the two lines do?"
// It runs them one at a time, while a table fills in.
import { html } from 'lit/html.js';
import { drawCharacter, reserveCharacter } from '../drawing/character.js';
import { stages } from '../drawing/stage.js';
import { slices } from '../engine/analysis.js';
import { slider } from '../settings/controls.js';
import { jumpOptions } from '../settings/merge.js';
import { brief } from '../text/numbers.js';
import { equation, runningTotals } from '../text/related-numbers.js';
import * as arc from './shared/arc.js';
import { loopListing } from './shared/loop-listing.js';
import { stepStrip } from './shared/step-strip.js';
import { stepTable } from './shared/tables.js';

/** @typedef {arc.Jump & { slices: ReturnType<typeof slices> }} Result */

/** @param {Result} result */
const lineCount = ({ slices }) => 2 * slices.rise.length;

/**
 * After `line` lines, `step` steps have changed the velocity, and `moved` of them the position too.
 * @param {import('./shared/view.js').View<Result>} view
 */
function progress({ settings, result }) {
  const line = Math.min(Math.floor(settings.line), lineCount(result));
  return { line, step: Math.ceil(line / 2), moved: Math.floor(line / 2) };
}

/** @type {import('./shared/figure.js').Figure<Result>} */
export const steps = {
  defaults: { speed: 8, gravity: 10, dt: 0.2, line: 0 },
  alsoTakes: [],
  controls: [slider('line', 0, lineCount, 1)],
  compute: (settings) => ({ ...arc.jumpOf(settings), slices: slices(jumpOptions(settings)) }),
  table: ({ result }) => stepTable(result),
  isAboutCode: true,
  inUse: (view) => ({ line: progress(view).line }),
  stillSettings: (result, { line }) => (line < 1 ? { line: lineCount(result) } : {}),

  facts(view) {
    const { stepped, slices, used } = view.result;
    const { line, step, moved } = progress(view);
    const facts = {
      ...arc.apexFacts(view.result),
      step: String(step),
      before: stepped.vy[Math.max(0, step - 1)],
      velocity: stepped.vy[step],
      rise: slices.rise[step - 1] ?? 0,
      position: runningTotals(stepped.y).total(moved),
    };
    if (line === 0) return facts;
    // The line that was just run is written out, and has to work out as it is printed.
    if (line % 2 === 1) {
      const [velocity, before, gravity, dt] = equation(
        facts.velocity,
        [facts.before, used.gravity, used.dt],
        (v, g, t) => v - g * t,
      );
      return { ...facts, velocity, before, gravity, dt };
    }
    const isStill = arc.isNegligible(view.result, facts.rise);
    const [rise, velocity, dt] = equation(
      isStill ? 0 : facts.rise,
      [isStill ? 0 : facts.velocity, used.dt],
      (v, t) => v * t,
    );
    return { ...facts, rise, velocity, dt };
  },

  sentences(view) {
    const { result, reader } = view;
    const { line } = progress(view);
    if (line === 0) return ['start', reader.input !== 'none' && 'runFirst'];
    const ending = arc.landsBetweenSteps(result) ? 'stopped' : 'landed';
    return [line % 2 === 1 ? 'slowed' : 'moved', line === lineCount(result) && ending];
  },

  code(view) {
    const { line } = progress(view);
    // The listing is a comment, the velocity's line and the position's line.
    const lastRun = line % 2 === 1 ? 1 : 2;
    return { ...loopListing(view), highlighted: line > 0 ? [lastRun] : [] };
  },

  underControls(view, { set }) {
    const { stepped } = view.result;
    const { line, step, moved } = progress(view);
    const { total, change } = runningTotals(stepped.y);
    /** @type {(key: string, by: number) => unknown} */
    const button = (key, by) => {
      const isAtEnd = line + by < 0 || line + by > lineCount(view.result);
      const onClick = () => {
        if (!isAtEnd) set({ line: line + by });
      };
      return html`<button name=${key} aria-disabled=${isAtEnd} @click=${onClick}>${view.words[key]}</button>`;
    };
    return html`${stepStrip(
      view,
      [
        ['stepRow', (i) => (i < stepped.t.length ? i : undefined)],
        ['velocityRow', (i) => (i <= step ? stepped.vy[i] : undefined)],
        ['riseRow', (i) => (i <= moved ? change(i) : undefined)],
        ['positionRow', (i) => (i <= moved ? total(i) : undefined)],
      ],
      step,
    )}<div class="stepper">${button('back', -1)}${button('next', 1)}</div>`;
  },

  draw(scene, view) {
    const { result: jump } = view;
    const { stepped, slices } = jump;
    const [t, y] = [stepped.t, stepped.y].map((column) => arc.endedAtLanding(jump, column));
    const { step, moved } = progress(view);
    const [plot] = stages(scene, {
      ...arc.overTime(scene, view, [jump], [1.6, 3.2]),
      x: scene.axes.span('steps', [0, 1.5], 0, stepped.airTime),
      y: scene.axes.span('rises', [0, 2.6], 0, stepped.apex),
      headroom: 1.2,
    });
    drawCharacter(plot, t[moved], y[moved], { colour: 'stepped' });
    reserveCharacter(plot, t[moved], y[moved]);
    plot.dots(t, y, 'stepped', { alpha: 0.25 });
    plot.rows(t, y, moved + 1);
    plot.line(t.subarray(0, moved + 1), y.subarray(0, moved + 1), 'stepped', { width: 1 });
    plot.dots(t.subarray(0, moved + 1), y, 'stepped');
    for (let i = Math.max(1, step - 7); i <= step; i++) {
      const colour = i > moved ? 'green' : 'ink';
      plot.line([t[i - 1], t[i]], [y[i - 1], y[i - 1]], 'soft', { width: 1, dash: [2, 3] });
      plot.arrow(t[i], y[i - 1], t[i], y[i], colour);
      const rise = slices.rise[i - 1];
      const text =
        i > moved ? view.word('aim') : (rise > 0 && !arc.isNegligible(jump, rise) ? '+' : '') + brief(rise);
      if (i === step || t.length < 12) plot.label(text, t[i], (y[i - 1] + y[i]) / 2, colour, [1, 0]);
    }
  },
};
