// Lays out plots, with their grid, ticks and titles.
import { roundStep } from '../settings/round-step.js';
import { precise } from '../text/numbers.js';
import { HEADROOM, Plot } from './plot.js';

/** @typedef {import('./axes.js').Span} Span */

/**
 * @typedef {object} Layout
 * @property {Span} x
 * @property {Span} y
 * @property {string} xTitle
 * @property {string} yTitle
 * @property {[string, import('./palette.js').Colour][]} [titles] one panel for each, side by side on the same axes
 * @property {import('./labels.js').Box} [box] the whole scene, unless given
 * @property {number} [ground] the height of a firm line; 0 unless given
 * @property {boolean} [square] a unit is as long across as up, so that angles are true
 * @property {boolean} [logX]
 * @property {boolean} [logY]
 * @property {number[]} [xTicks]
 */

const GUTTER = 38;
const GAP = 18;

/** @type {(span: Span, count: number, log?: boolean) => number[]} */
function ticksOf([low, high], count, log) {
  if (log) {
    const [from, to] = [low, high].map(Math.log10);
    return ticksOf([from, to], Math.min(count, to - from)).map((power) => 10 ** power);
  }
  const step = roundStep(high - low, Math.max(3, count));
  const first = Math.ceil(low / step);
  return Array.from({ length: high / step - first + 1.001 }, (_, i) => (first + i) * step);
}

/**
 * @param {import('./scene.js').Scene} scene
 * @param {Layout} layout
 * @returns {Plot[]}
 */
export function panels(scene, layout) {
  const { titles = [], box = [0, 0, scene.width, scene.height], ground = 0, logX, logY } = layout;
  let { x, y } = layout;
  const count = titles.length || 1;
  const top = box[1] + HEADROOM + (titles.length ? 18 : 4);
  const bottom = box[3] - 36;
  const yTicks = () => ticksOf(y, (bottom - top) / 45, logY);
  const widest = Math.max(...yTicks().map((tick) => scene.measure(precise(tick))));
  const left = box[0] + Math.max(GUTTER, widest + 14);
  const width = (box[2] - 12 - left - GAP * (count - 1)) / count;
  if (layout.square) {
    const unit = Math.max((x[1] - x[0]) / width, (y[1] - y[0]) / (bottom - top));
    [x, y] = [
      [x[0], x[0] + unit * width],
      [y[0], y[0] + unit * (bottom - top)],
    ];
  }
  scene.text(layout.yTitle, box[0], top - HEADROOM + 4);

  return Array.from({ length: count }, (_, i) => {
    const start = left + i * (width + GAP);
    const end = start + width;
    const plot = new Plot(scene, [start, top, end, bottom], { x, y, logX, logY });
    const rule = (/** @type {number[]} */ ...points) => scene.path(points, 'grid', { width: 1 });
    for (const tick of yTicks()) {
      rule(start, plot.y(tick), end, plot.y(tick));
      if (!i) scene.text(precise(tick), start - 11, plot.y(tick), 'soft', 1);
    }
    let free = -Infinity;
    for (const tick of layout.xTicks ?? ticksOf(x, width / 64, logX)) {
      const [at, text] = [plot.x(tick), precise(tick)];
      const half = scene.measure(text) / 2;
      rule(at, top, at, bottom);
      if (at - half < free || (i < count - 1 && at + half > end + 9)) continue;
      scene.text(text, at, bottom + 15, 'soft', 0.5);
      free = at + half + 6;
    }
    const level = logY ? bottom : plot.y(ground);
    scene.path([start, level, end, level], 'soft', { width: 1.5 });
    scene.text(layout.xTitle, end, bottom + 29, 'soft', 1);
    if (titles[i]) scene.text(titles[i][0], start + width / 2, box[1] + 8, titles[i][1], 0.5);
    return plot;
  });
}
