// Places labels beside what they name: inside their plot, clear of each other and of the curves.

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box */
/** x and y: right and down are positive. @typedef {number[]} Side */
/** @typedef {{ x: number, y: number, width: number, side: Side, within: Box }} Wish */

const HEIGHT = 16;
const GAPS = [7, 16, 30, 48];
const SIDES = [0, 1, -1].flatMap((x) => [-1, 1, 0].map((y) => [x, y])).filter(([x, y]) => x || y);

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * @param {Wish} wish
 * @param {Box[]} taken
 * @param {number[]} inked x and y of points along all that is drawn
 * @returns {Box}
 */
export function placeLabel({ x, y, width, side, within }, taken, inked) {
  let least = Infinity;
  let best = within;
  for (const gap of GAPS) {
    for (const [dx, dy] of SIDES) {
      let cost = gap / 4 + 2 * Math.hypot(dx - side[0], dy - side[1]);
      if (cost >= least) continue;
      const left = clamp(x + dx * gap + ((dx - 1) * width) / 2, within[0], within[2] - width);
      const top = clamp(y + dy * gap + ((dy - 1) * HEIGHT) / 2, within[1], within[3] - HEIGHT);
      const [right, bottom] = [left + width, top + HEIGHT];
      for (const box of taken) {
        if (left < box[2] + 4 && right > box[0] - 4 && top < box[3] && bottom > box[1]) cost += 500;
      }
      for (let i = 0; i < inked.length && cost < least; i += 2) {
        if (
          inked[i] > left - 3 &&
          inked[i] < right + 3 &&
          inked[i + 1] > top - 2 &&
          inked[i + 1] < bottom + 2
        ) {
          cost += 5;
        }
      }
      if (cost < least) [least, best] = [cost, [left, top, right, bottom]];
    }
  }
  return best;
}
