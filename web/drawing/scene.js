// One drawing on a canvas, in CSS pixels.
import { placeLabel } from './labels.js';
import { FONT } from './palette.js';

/** @typedef {import('./palette.js').Colour} Colour */
/** @typedef {import('./labels.js').Box} Box */
/** @typedef {{ width?: number, dash?: number[], alpha?: number, fill?: boolean }} Pen */
/** A point that can be dragged, and the settings that a new place means. @typedef {{ x: number, y: number, cursor: string, move: (x: number, y: number) => Record<string, number> }} Handle */
/** Dots that can be pointed at: dot i is row i of the figure's table. @typedef {{ count: number, at: (i: number) => number[] }} Rows */

export class Scene {
  /** @type {Handle[]} */
  handles = [];
  /** @type {Rows | undefined} */
  rows;
  /** x and y of points that labels keep clear of. @type {number[]} */
  inked = [];
  /** @type {Box[]} */
  taken = [];
  /** @type {(import('./labels.js').Wish & { text: string, colour: Colour })[]} */
  labels = [];
  /** @type {boolean | undefined} */
  #bold;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {{ width: number, height: number, ratio: number }} size
   * @param {import('./palette.js').Palette} palette
   * @param {import('./axes.js').Axes} axes
   */
  constructor(canvas, { width, height, ratio }, palette, axes) {
    const [across, down] = [width, height].map((length) => Math.round(length * ratio));
    if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
    this.width = width;
    this.height = height;
    this.palette = palette;
    this.axes = axes;
    const context = (this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')));
    context.setTransform(across / width, 0, 0, down / height, 0, 0);
    context.lineJoin = context.lineCap = 'round';
    context.textBaseline = 'middle';
    this.paint('paper', { fill: true }, () => context.rect(0, 0, width, height));
  }

  /**
   * @param {Colour} colour
   * @param {Pen} pen
   * @param {(context: CanvasRenderingContext2D) => void} trace
   */
  paint(colour, { width = 2, dash = [], alpha = 1, fill }, trace) {
    const { context } = this;
    context.beginPath();
    trace(context);
    context.strokeStyle = context.fillStyle = this.palette[colour];
    context.lineWidth = width;
    context.globalAlpha = alpha;
    context.setLineDash(dash);
    if (fill) context.fill();
    else context.stroke();
    context.globalAlpha = 1;
  }

  /**
   * @param {number[]} points x and y of each
   * @param {Colour} colour
   * @param {Pen} [pen]
   */
  path(points, colour, pen = {}) {
    this.paint(colour, pen, (context) => {
      for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
    });
  }

  /**
   * Keeps labels off a path.
   * @param {number[]} points
   */
  reserve(points) {
    for (let i = 2, x = points[0], y = points[1]; i < points.length; i += 2) {
      const [dx, dy] = [points[i] - x, points[i + 1] - y];
      const parts = Math.min(200, Math.floor(Math.hypot(dx, dy) / 7));
      for (let part = 1; part <= parts; part++) this.inked.push((x += dx / parts), (y += dy / parts));
    }
  }

  /** @type {(text: string, bold?: boolean) => number} */
  measure(text, bold = false) {
    if (this.#bold !== bold) this.context.font = `${bold ? '600 13' : 12}px ${FONT}`;
    this.#bold = bold;
    return this.context.measureText(text).width;
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y of its middle
   * @param {Colour} [colour] any but `soft` is bold, and stands out from what is behind it
   * @param {number} [anchor] 0 puts its left end at x, 1 its right end
   */
  text(text, x, y, colour = 'soft', anchor = 0) {
    const { context, palette } = this;
    const width = this.measure(text, colour !== 'soft');
    const left = Math.max(0, Math.min(this.width - width, x - anchor * width));
    if (colour !== 'soft') {
      context.strokeStyle = palette.paper;
      context.lineWidth = 4;
      context.setLineDash([]);
      context.strokeText(text, left, y);
    }
    context.fillStyle = palette[colour];
    context.fillText(text, left, y);
    this.taken.push([left, y - 7, left + width, y + 7]);
  }

  /** Labels come last, once it is known what they must avoid. */
  finish() {
    for (const label of this.labels) {
      const [left, top, , bottom] = placeLabel(label, this.taken, this.inked);
      this.text(label.text, left, (top + bottom) / 2, label.colour);
    }
  }
}
