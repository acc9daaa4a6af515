// Places each label beside what it names: inside its plot, and clear of other labels and of the curves.
// It tries each side of the point at several distances, and takes the place with the lowest cost.
import { clamp } from './clamp.js';

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box */

/**
 * A direction from a point, as x and y of -1, 0 or 1. Right and down are positive.
 * @typedef {number[]} Side
 */

/**
 * @typedef {object} Label
 * @property {string} text
 * @property {import('./palette.js').Colour} colour
 * @property {import('./palette.js').Colour} [backdrop]
 * @property {number} x The point that it names, in pixels.
 * @property {number} y
 * @property {number} width
 * @property {Side} side Where it would best stand.
 * @property {Box} within
 */

const HEIGHT = 16;

/** The distances to try, in pixels. */
const GAPS = [7, 13, 21, 32, 48, 70];

/** The sides to try. Of two that cost the same, the earlier wins. */
const SIDES = [
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 1],
  [1, 0],
  [-1, -1],
  [-1, 1],
  [-1, 0],
];

/** What a place costs for each pixel of gap, for the wrong side, and for each point or box that it covers. */
const COST = { gap: 0.25, side: 2, point: 14, box: 500 };

/** The distance in pixels between the points that stand for a path, and the most for one segment. */
const POINT_SPACING = 6;
const MOST_POINTS = 200;

/** The labels of one drawing, and what they have to avoid. */
export class Labels {
  /**
   * These wait until everything else is drawn.
   * @type {Label[]}
   */
  waiting = [];

  /** @type {[x: number, y: number][]} */
  #points = [];

  /** @type {Box[]} */
  boxes = [];

  /** @type {(x: number, y: number) => void} */
  avoidPoint(x, y) {
    this.#points.push([x, y]);
  }

  /** @param {Box} box */
  avoidBox(box) {
    this.boxes.push(box);
  }

  /** @param {number[]} points the x and y of each, in turn */
  avoidPath(points) {
    let [x, y] = points;
    for (let i = 2; i < points.length; i += 2) {
      const dx = points[i] - x;
      const dy = points[i + 1] - y;
      const parts = Math.min(MOST_POINTS, Math.floor(Math.hypot(dx, dy) / POINT_SPACING));
      for (let part = 0; part < parts; part++) {
        x += dx / parts;
        y += dy / parts;
        this.avoidPoint(x, y);
      }
    }
  }

  /**
   * @param {Label} label
   * @returns {Box}
   */
  place({ x, y, width, side, within }) {
    let best = { cost: Infinity, box: within };
    for (const gap of GAPS) {
      for (const [dx, dy] of SIDES) {
        const costOfDistance = COST.gap * gap + COST.side * Math.hypot(dx - side[0], dy - side[1]);
        if (costOfDistance >= best.cost) continue;
        const left = clamp(x + dx * gap + ((dx - 1) * width) / 2, within[0], within[2] - width);
        const top = clamp(y + dy * gap + ((dy - 1) * HEIGHT) / 2, within[1], within[3] - HEIGHT);
        /** @type {Box} */
        const box = [left, top, left + width, top + HEIGHT];
        const cost = costOfDistance + this.#costOfCovering(box);
        if (cost < best.cost) best = { cost, box };
      }
    }
    return best.box;
  }

  /**
   * A label keeps a few pixels from what it avoids.
   * @param {Box} box
   */
  #costOfCovering([left, top, right, bottom]) {
    let cost = 0;
    for (const box of this.boxes) {
      if (left < box[2] + 4 && right > box[0] - 4 && top < box[3] && bottom > box[1]) cost += COST.box;
    }
    for (const point of this.#points) {
      const isInColumn = point[0] > left - 5 && point[0] < right + 5;
      if (isInColumn && point[1] > top - 4 && point[1] < bottom + 4) cost += COST.point;
    }
    return cost;
  }
}
