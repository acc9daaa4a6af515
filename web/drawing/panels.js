// Lays out one graph on a card, or several side by side, and draws their grid, ticks and titles.
import { ticks } from 'd3-array';
import { precise } from '../text/numbers.js';
import { HEADROOM, Plot } from './plot.js';
import { traceWindow } from './scenery.js';

/** @typedef {import('./axes.js').Span} Span */
/** @typedef {import('./scene.js').Scene} Scene */

/**
 * @typedef {object} Layout
 * @property {Span} x
 * @property {Span} y
 * @property {string} xTitle
 * @property {string} yTitle
 * @property {[string, import('./palette.js').Colour][]} [titles] Each gets a panel. All have the same axes.
 * @property {import('./labels.js').Box} [box] The part of the scene to fill. The default is all of it.
 * @property {number} [ground] The height of a firm line across the plot. The default is 0.
 * @property {boolean} [logX]
 * @property {boolean} [logY]
 * @property {number[]} [xTicks]
 */

/** The room inside the card, and around the plots, in pixels. The left margin grows for long tick labels. */
const PADDING = 8;
const MARGIN = { left: 32, right: 12, bottom: 36, title: 18, noTitle: 4, between: 18 };

/** Ticks are about this many pixels apart, but an axis asks for at least three. */
const TICK_SPACING = { x: 64, y: 45 };
const FEWEST_TICKS = 3;

/**
 * A log axis has ticks at whole powers of ten, where it spans enough of them.
 * @type {(span: Span, count: number, isLog?: boolean) => number[]}
 */
function ticksOf([low, high], count, isLog) {
  if (!isLog) return ticks(low, high, Math.max(FEWEST_TICKS, count));
  const [from, to] = [low, high].map(Math.log10);
  return ticksOf([from, to], Math.min(count, to - from)).map((power) => 10 ** power);
}

/** @type {(plot: Plot, values: number[], withLabels: boolean) => void} */
function drawYTicks(plot, values, withLabels) {
  const [left, , right] = plot.box;
  for (const value of values) {
    const y = plot.y(value);
    plot.scene.path([left, y, right, y], 'grid', { width: 1 });
    if (withLabels) plot.scene.text(precise(value), left - 11, y, 'soft', 1);
  }
}

/**
 * A label is left out if it would touch the one before it, or the next panel's.
 * @type {(plot: Plot, values: number[], isLastPanel: boolean) => void}
 */
function drawXTicks(plot, values, isLastPanel) {
  const { scene } = plot;
  const [, top, right, bottom] = plot.box;
  const limit = isLastPanel ? Infinity : right + MARGIN.between / 2;
  let freeFrom = -Infinity;
  for (const value of values) {
    const x = plot.x(value);
    const text = precise(value);
    const half = scene.measure(text) / 2;
    scene.path([x, top, x, bottom], 'grid', { width: 1 });
    if (x - half < freeFrom || x + half > limit) continue;
    scene.text(text, x, bottom + 15, 'soft', 0.5);
    freeFrom = x + half + 6;
  }
}

/**
 * @param {Scene} scene
 * @param {Layout} layout
 * @returns {Plot[]}
 */
export function panels(scene, layout) {
  const { titles = [], box: card = [0, 0, scene.width, scene.height], ground = 0, logX, logY } = layout;
  scene.paint('tint', { fill: true }, () => traceWindow(scene, card));
  const box = [card[0] + PADDING, card[1] + PADDING, card[2] - PADDING / 2, card[3] - PADDING / 2];
  const count = Math.max(titles.length, 1);
  const top = box[1] + HEADROOM + (titles.length > 0 ? MARGIN.title : MARGIN.noTitle);
  const bottom = box[3] - MARGIN.bottom;
  const yTicksOf = (/** @type {Span} */ span) => ticksOf(span, (bottom - top) / TICK_SPACING.y, logY);

  const widestLabel = Math.max(...yTicksOf(layout.y).map((tick) => scene.measure(precise(tick))));
  const firstLeft = box[0] + Math.max(MARGIN.left, widestLabel + 14);
  const width = (box[2] - MARGIN.right - firstLeft - MARGIN.between * (count - 1)) / count;
  const { x, y } = layout;
  const xTicks = layout.xTicks ?? ticksOf(x, width / TICK_SPACING.x, logX);
  const yTicks = yTicksOf(y);
  scene.text(layout.yTitle, box[0], top - HEADROOM + 4);

  return Array.from({ length: count }, (_, i) => {
    const left = firstLeft + i * (width + MARGIN.between);
    const right = left + width;
    const plot = new Plot(scene, [left, top, right, bottom], { x, y, logX, logY });
    drawYTicks(plot, yTicks, i === 0);
    drawXTicks(plot, xTicks, i === count - 1);
    const level = logY ? bottom : plot.y(ground);
    scene.path([left, level, right, level], 'soft', { width: 1.5 });
    scene.text(layout.xTitle, right, bottom + 29, 'soft', 1);
    if (titles[i]) {
      const [title, colour] = titles[i];
      scene.text(title, left + width / 2, box[1] + 8, colour, 0.5);
    }
    return plot;
  });
}
