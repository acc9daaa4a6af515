// Parts of a scene.

/** @typedef {import('./labels.js').Box} Box */

/**
 * Room for two plots: one over the other on a tall canvas, else side by side.
 * @param {import('./scene.js').Scene} scene
 * @param {number} [share] of the first
 * @returns {Box[]}
 */
export function halves({ width, height }, share = 0.55) {
  const [x, y] = [width * share, height * share];
  return height > 360 && height > width * 0.9
    ? [
        [0, 0, width, y],
        [0, y, width, height],
      ]
    : [
        [0, 0, x, height],
        [x + 4, 0, width, height],
      ];
}

/**
 * For lines and dots that run out of a close-up.
 * @type {(plot: import('./plot.js').Plot, draw: () => void) => void}
 */
export function inside({ scene: { context }, box: [left, top, right, bottom] }, draw) {
  context.save();
  context.beginPath();
  context.rect(left, top - 4, right - left, bottom - top + 4);
  context.clip();
  draw();
  context.restore();
}
