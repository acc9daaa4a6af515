// The things that a character jumps for.

/** @typedef {import('./stage.js').Stage} Stage */

/** A coin's radius and a flag's height, in heights of the character. */
const COIN = 0.3;
const FLAG = 1.5;

const RAYS = 8;

/**
 * Draws a coin that the character's head just touches when its feet are at `y`. One that is taken shines.
 * @type {(stage: Stage, x: number, y: number, isTaken: boolean) => void}
 */
export function drawCoin(stage, x, y, isTaken) {
  const { scene, characterHeight } = stage;
  const radius = COIN * characterHeight;
  const [across, down] = [stage.x(x), stage.y(y) - characterHeight - radius];
  /** @type {(size: number) => (context: CanvasRenderingContext2D) => void} */
  const disc = (size) => (context) => context.ellipse(across, down, size, size, 0, 0, 2 * Math.PI);
  scene.paint('coin', { fill: true }, disc(radius));
  scene.paint('coinRim', { width: 1.5 }, disc(radius));
  scene.paint('coinRim', { width: 1, alpha: 0.6 }, disc(0.55 * radius));
  const reach = 1.8 * radius;
  scene.labels.avoidBox([across - reach, down - reach, across + reach, down + radius]);
  if (!isTaken) return;
  scene.paint('coinRim', { width: 2 }, (context) => {
    for (let ray = 0; ray < RAYS; ray++) {
      const [dx, dy] = [Math.cos, Math.sin].map((part) => part((2 * Math.PI * ray) / RAYS));
      // The character is under it.
      if (dy > 0.5) continue;
      context.moveTo(across + dx * 1.4 * radius, down + dy * 1.4 * radius);
      context.lineTo(across + dx * reach, down + dy * reach);
    }
  });
}

/** @type {(stage: Stage, x: number, y: number, colour: import('./palette.js').Colour) => void} */
export function drawFlag(stage, x, y, colour) {
  const { scene, characterHeight } = stage;
  const [pole, foot] = [stage.x(x), stage.y(y)];
  const [top, cloth] = [foot - FLAG * characterHeight, 0.5 * characterHeight];
  scene.path([pole, top, pole + 1.3 * cloth, top + cloth / 2, pole, top + cloth], colour, { fill: true });
  scene.path([pole, foot, pole, top], 'ink');
  scene.labels.avoidBox([pole, top, pole + 1.3 * cloth, foot]);
}
