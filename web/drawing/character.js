// The character who makes each jump.

/** @typedef {import('./plot.js').Plot} Plot */

/** Its size in pixels, from its feet up. It is the same at any scale. */
const HEIGHT = 20;
const WIDTH = 16;

/** How far each eye is from its middle, in pixels. It looks to the right. */
const EYES = [-2, 3];

/**
 * Draws the character with its feet on a point of a plot. A ghost is faint, with an outline.
 * @param {Plot} plot
 * @param {number} x
 * @param {number} y
 * @param {{ colour: import('./palette.js').Colour, isGhost?: boolean }} look
 */
export function drawCharacter(plot, x, y, { colour, isGhost = false }) {
  const { scene } = plot;
  const middle = plot.x(x);
  const feet = plot.y(y);
  /** @param {CanvasRenderingContext2D} context */
  const body = (context) =>
    context.roundRect(middle - WIDTH / 2, feet - HEIGHT, WIDTH, HEIGHT - 1, [8, 8, 3, 3]);
  scene.paint(colour, { fill: true, alpha: isGhost ? 0.15 : 1 }, body);
  scene.paint(colour, { width: 1.5 }, body);
  scene.paint(isGhost ? colour : 'paper', { fill: true }, (context) => {
    for (const eye of EYES) context.roundRect(middle + eye, feet - 14, 2.5, 5, 2);
  });
}

/**
 * Keeps labels off the place where the character will land.
 * @type {(plot: Plot, x: number, y: number) => void}
 */
export function reserveLanding(plot, x, y) {
  const middle = plot.x(x);
  const feet = plot.y(y);
  const half = WIDTH / 2 - 1;
  plot.scene.labels.avoidBox([middle - half, feet - HEIGHT, middle + half, feet]);
}
