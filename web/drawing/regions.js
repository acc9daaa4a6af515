// Dividing a scene between two plots, and clipping to one.

/** @typedef {import('./labels.js').Box} Box */

/** The pixels between two stages or cards. */
export const GAP = 6;

/**
 * The boxes for two plots: one over the other on a tall canvas, and otherwise side by side.
 * @param {import('./scene.js').Scene} scene
 * @param {number} [share] how much of the scene the first one gets
 * @returns {Box[]}
 */
export function halves({ width, height }, share = 0.55) {
  const [x, y] = [width * share, height * share];
  return height > 360 && height > width * 0.9
    ? [
        [0, 0, width, y],
        [0, y + GAP, width, height],
      ]
    : [
        [0, 0, x, height],
        [x + GAP, 0, width, height],
      ];
}

/**
 * Clips what `draw` draws to a plot, for lines and dots that run out of a close-up.
 * @type {(plot: import('./plot.js').Plot, draw: () => void, overhang?: number) => void} `overhang` is the
 *   pixels that are left at each side, for a dot on the edge
 */
export function clipTo({ scene: { context }, box: [left, top, right, bottom] }, draw, overhang = 0) {
  context.save();
  context.beginPath();
  context.rect(left - overhang, top - 4, right - left + 2 * overhang, bottom - top + 4);
  context.clip();
  draw();
  context.restore();
}
