// What do the two lines do? They run one at a time, and a table fills in.
import { html } from 'lit/html.js';
import { panels } from '../drawing/panels.js';
import { slices } from '../engine/closer.js';
import { slider } from '../settings/controls.js';
import { jumpOptions } from '../settings/table.js';
import { brief } from '../text/numbers.js';
import * as arc from './arc.js';
import { loopCode } from './loop-code.js';
import { strip } from './strip.js';

/** @typedef {arc.Jump & { slices: ReturnType<typeof slices> }} Result */

/** @param {Result} result */
const lineCount = ({ slices }) => 2 * slices.rise.length;

/**
 * After `line` lines, `step` steps have changed the velocity, and `moved` of them the position too.
 * @param {import('./view.js').View<Result>} view
 */
function progress({ settings, result }) {
  const line = Math.min(Math.floor(settings.line), lineCount(result));
  return { line, step: Math.ceil(line / 2), moved: Math.floor(line / 2) };
}

/** @type {import('./view.js').Figure<Result>} */
export const steps = {
  defaults: { speed: 8, gravity: 10, dt: 0.2, line: 0 },
  takes: [],
  controls: [slider('line', 0, lineCount, 1)],
  compute: (settings) => ({ ...arc.jumpOf(settings), slices: slices(jumpOptions(settings)) }),
  table: ({ result }) => arc.stepTable(result),

  facts(view) {
    const { stepped, slices } = view.result;
    const { step, moved } = progress(view);
    return {
      ...arc.apexFacts(view.result),
      step,
      before: stepped.vy[Math.max(0, step - 1)],
      velocity: stepped.vy[step],
      rise: slices.rise[step - 1] ?? 0,
      position: stepped.y[moved],
    };
  },

  say(view) {
    const { line } = progress(view);
    return [line ? (line % 2 ? 'slowed' : 'moved') : 'start', line === lineCount(view.result) && 'landed'];
  },

  code(view) {
    const { line } = progress(view);
    return loopCode(view).map((text, i) => (line && i === 2 - (line % 2) ? `>${text}` : text));
  },

  aside(view, { set }) {
    const { stepped, slices } = view.result;
    const { line, step, moved } = progress(view);
    /** @type {(key: string, by: number) => unknown} */
    const button = (key, by) => {
      const stuck = line + by < 0 || line + by > lineCount(view.result);
      return html`<button name=${key} aria-disabled=${stuck} .style=${`flex:${2 + by};opacity:${stuck ? 0.5 : 1}`}
        @click=${() => stuck || set({ line: line + by })}>${view.words[key]}</button>`;
    };
    return html`${strip(
      view,
      [
        ['stepRow', (i) => (i < stepped.t.length ? i : undefined)],
        ['velocityRow', (i) => (i <= step ? stepped.vy[i] : undefined)],
        ['riseRow', (i) => (i <= moved ? slices.rise[i - 1] : undefined)],
        ['positionRow', (i) => (i <= moved ? stepped.y[i] : undefined)],
      ],
      step,
    )}<div class="timeline">${button('back', -1)}${button('next', 1)}</div>`;
  },

  draw(scene, view) {
    const { result: jump } = view;
    const { stepped, slices } = jump;
    const [t, y] = [stepped.t, stepped.y].map((column) => arc.landed(jump, column));
    const { step, moved } = progress(view);
    const [plot] = panels(scene, {
      ...arc.overTime(scene, view, [jump], [1.6, 3.2]),
      x: scene.axes.span('steps', [0, 1.5], 0, stepped.airTime),
      y: scene.axes.span('rises', [0, 2.6], 0, stepped.apex),
    });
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
        i > moved ? view.word('aim') : (rise > 0 && !arc.isNoise(jump, rise) ? '+' : '') + brief(rise);
      if (i === step || t.length < 12) plot.label(text, t[i], (y[i - 1] + y[i]) / 2, colour, [1, 0]);
    }
    plot.character(t[moved], y[moved], 'stepped');
  },
};
