// A part of a scene with two scales: everything here takes the figure's own units.
import { clamp } from './labels.js';

/** @typedef {import('./palette.js').Colour} Colour */
/** @typedef {import('./scene.js').Pen} Pen */
/** @typedef {import('./axes.js').Span} Span */
/** @typedef {ArrayLike<number>} Column */

/** Room above a plot for a character who stands on its highest point. */
export const HEADROOM = 24;

/**
 * @param {Span} span
 * @param {number} from pixel
 * @param {number} to pixel
 * @param {boolean} [log]
 */
function scale(span, from, to, log) {
  const [bend, unbend] = log ? [Math.log, Math.exp] : [Number, Number];
  const low = bend(span[0]);
  const pixels = (to - from) / (bend(span[1]) - low);
  return {
    toPixel: (/** @type {number} */ value) => from + (bend(value) - low) * pixels,
    toValue: (/** @type {number} */ pixel) => unbend(low + (pixel - from) / pixels),
  };
}

export class Plot {
  /**
   * @param {import('./scene.js').Scene} scene
   * @param {import('./labels.js').Box} box
   * @param {{ x: Span, y: Span, logX?: boolean, logY?: boolean }} spans
   */
  constructor(scene, box, spans) {
    this.scene = scene;
    this.box = box;
    this.spans = spans;
    const [across, up] = [
      scale(spans.x, box[0], box[2], spans.logX),
      scale(spans.y, box[3], box[1], spans.logY),
    ];
    this.x = across.toPixel;
    this.y = up.toPixel;
    this.xAt = across.toValue;
    this.yAt = up.toValue;
  }

  /**
   * Of many points in one column of pixels, only the first, lowest, highest and last are kept.
   * @type {(xs: Column, ys: Column, count?: number) => number[]}
   */
  pixels(xs, ys, count = xs.length) {
    const points = [];
    for (let i = 0; i < count;) {
      const first = i;
      const x = this.x(xs[i]);
      const edge = this.xAt(x + 0.5) - xs[i];
      let [low, high] = [ys[i], ys[i]];
      for (i++; count > 600 && i < count && Math.abs(xs[i] - xs[first]) < edge; i++) {
        if (ys[i] < low) low = ys[i];
        if (ys[i] > high) high = ys[i];
      }
      for (const y of i - first > 1 ? [ys[first], low, high, ys[i - 1]] : [low]) points.push(x, this.y(y));
    }
    return points;
  }

  /** @type {(xs: Column, ys: Column, colour: Colour, pen?: Pen) => void} */
  line(xs, ys, colour, pen = { width: 2.5 }) {
    const points = this.pixels(xs, ys);
    this.scene.path(points, colour, pen);
    if (!pen.fill) this.scene.reserve(points);
  }

  /**
   * A dashed line across the plot.
   * @type {(y: number, colour: Colour) => void}
   */
  level(y, colour) {
    this.line(this.spans.x, [y, y], colour, { width: 1, dash: [4, 4] });
  }

  /**
   * Dots shrink as they crowd, and those that would cover their neighbour are left out.
   * @type {(xs: Column, ys: Column, colour: Colour, options?: { count?: number, alpha?: number }) => void}
   */
  dots(xs, ys, colour, { count = xs.length, alpha } = {}) {
    const points = this.pixels(xs, ys, count);
    const spread = Math.hypot(points[0] - points[points.length - 2], points[1] - points[points.length - 1]);
    const radius = count > 2 ? clamp(spread / count / 2.2, 1.7, 4) : 4;
    this.scene.paint(colour, { fill: true, alpha }, (context) => {
      for (let i = 0, x = -9, y = -9; i < points.length; i += 2) {
        if (Math.hypot(points[i] - x, points[i + 1] - y) < 4.5) continue;
        [x, y] = [points[i], points[i + 1]];
        context.moveTo(x, y);
        context.arc(x, y, radius, 0, 7);
        this.scene.inked.push(x, y);
      }
    });
  }

  /**
   * Lets the reader point at these places, to see the table's row for each.
   * @type {(xs: Column, ys: Column, count?: number) => void}
   */
  rows(xs, ys, count = xs.length) {
    this.scene.rows = { count, at: (i) => [this.x(xs[i]), this.y(ys[i])] };
  }

  /** @type {(x0: number, y0: number, x1: number, y1: number, colour: Colour, alpha?: number) => void} */
  arrow(x0, y0, x1, y1, colour, alpha) {
    const [left, top, x, y] = [this.x(x0), this.y(y0), this.x(x1), this.y(y1)];
    const length = Math.hypot(x - left, y - top);
    if (length < 2) return;
    const [dx, dy] = [x - left, y - top].map((part) => (part / length) * Math.min(8, length));
    this.scene.path([left, top, x - dx, y - dy], colour, { alpha });
    this.scene.path([x, y, x - dx - dy / 2, y - dy + dx / 2, x - dx + dy / 2, y - dy - dx / 2], colour, {
      fill: true,
      alpha,
    });
    if (!alpha) this.scene.reserve([left, top, x, y]);
  }

  /** @type {(text: string, x: number, y: number, colour: Colour, side?: import('./labels.js').Side) => void} */
  label(text, x, y, colour, side = [0, -1]) {
    const { scene, box } = this;
    const width = scene.measure(text, colour !== 'soft');
    const within = /** @type {typeof box} */ ([box[0] + 2, box[1] - HEADROOM, box[2] + 6, box[3] - 2]);
    scene.labels.push({ text, colour, x: this.x(x), y: this.y(y), width, side, within });
  }

  /**
   * Someone who stands with their feet on this point. A ghost is an outline.
   * @type {(x: number, y: number, colour: Colour, ghost?: boolean) => void}
   */
  character(x, y, colour, ghost) {
    const { scene } = this;
    const [middle, feet] = [this.x(x), this.y(y)];
    const body = (/** @type {CanvasRenderingContext2D} */ context) =>
      context.roundRect(middle - 8, feet - 20, 16, 19, [8, 8, 3, 3]);
    scene.paint(colour, { fill: true, alpha: ghost ? 0.15 : 1 }, body);
    scene.paint(colour, { width: 1.5 }, body);
    scene.paint(ghost ? colour : 'paper', { fill: true }, (context) => {
      for (const eye of [-2, 3]) context.roundRect(middle + eye, feet - 14, 2.5, 5, 2);
    });
  }

  /**
   * Keeps labels off the place where a character will come to rest.
   * @type {(x: number, y: number) => void}
   */
  landing(x, y) {
    this.scene.taken.push([this.x(x) - 7, this.y(y) - 20, this.x(x) + 7, this.y(y)]);
  }

  /** @type {(x: number, y: number, cursor: string, move: (x: number, y: number) => Record<string, number>) => void} */
  handle(x, y, cursor, move) {
    const [left, top] = [this.x(x), this.y(y)];
    this.scene.handles.push({ x: left, y: top, cursor, move: (px, py) => move(this.xAt(px), this.yAt(py)) });
    this.scene.taken.push([left - 6, top - 7, left + 6, top + 7]);
  }
}
