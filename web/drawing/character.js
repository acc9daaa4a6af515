// The character who makes each jump.

/** @typedef {import('./scene.js').Scene} Scene */
/** @typedef {import('./stage.js').Stage} Stage */

/**
 * @typedef {object} Look
 * @property {import('./palette.js').Colour} colour
 * @property {boolean} [isGhost] A ghost is faint, with an outline.
 * @property {number} [alpha] A copy that shows an earlier moment is faint, and has no face below 0.4.
 * @property {'glad' | 'dismayed'} [mood] Whether it has made its jump. Without a mood, it has no mouth.
 * @property {number} [rise] Its upward speed, from -1 to 1. It stretches with that, and leans into it.
 * @property {number} [squash] From 0 to 1, just after a landing.
 * @property {number} [facing] It looks to the right, or with -1 to the left.
 */

/** The size at which its shapes are written, from its feet up. */
const HEIGHT = 20;
const WIDTH = 16;

/** How far each eye is from its middle. */
const EYES = [-1.4, 4];

/** At full speed it is this share taller, and leans by this angle. A landing takes this share of its height. */
const STRETCH = 0.16;
const LEAN = 0.2;
const SQUASH = 0.25;

const FAINTEST_FACE = 0.4;

/**
 * Draws the face, with the feet at the origin.
 * @type {(scene: Scene, look: Look) => void}
 */
function drawFace(scene, { colour, isGhost, mood, alpha }) {
  const pupilHeight = mood === 'dismayed' ? 14 : 12.4;
  for (const eye of EYES) {
    if (!isGhost)
      scene.paint('eye', { fill: true }, (context) =>
        context.ellipse(eye, -12.6, 2.4, 3.1, 0, 0, 2 * Math.PI),
      );
    scene.paint(isGhost ? colour : 'pupil', { fill: true, alpha }, (context) =>
      context.ellipse(eye + 0.7, -pupilHeight, 1.2, 1.5, 0, 0, 2 * Math.PI),
    );
  }
  if (!mood) return;
  scene.paint(isGhost ? colour : 'paper', { width: 1.1 }, (context) => {
    if (mood === 'glad') context.ellipse(1.4, -7.4, 3, 2.6, 0, 0.15 * Math.PI, 0.85 * Math.PI);
    else context.ellipse(1.4, -5.2, 1.5, 1.8, 0, 0, 2 * Math.PI);
  });
}

/** @type {(scene: Scene, look: Look) => void} */
function drawBody(scene, look) {
  const { colour, isGhost, alpha = 1 } = look;
  /** @param {CanvasRenderingContext2D} context */
  const body = (context) => context.roundRect(-WIDTH / 2, -HEIGHT, WIDTH, HEIGHT, [8, 8, 3, 3]);
  scene.paint(colour, { fill: true, alpha: isGhost ? 0.15 : alpha }, body);
  if (isGhost) scene.paint(colour, { width: 1, alpha }, body);
  if (alpha >= FAINTEST_FACE) drawFace(scene, look);
}

/**
 * Draws the character with its feet on a point of a stage.
 * @type {(stage: Stage, x: number, y: number, look: Look) => void}
 */
export function drawCharacter(stage, x, y, look) {
  const { context } = stage.scene;
  const height = stage.characterHeight;
  const { rise = 0, squash = 0, facing = 1 } = look;
  const tallness = 1 + STRETCH * Math.abs(rise) - SQUASH * squash;
  context.save();
  context.translate(stage.x(x), stage.y(y));
  context.rotate(LEAN * rise * facing);
  context.scale((facing * height) / HEIGHT / tallness, (height / HEIGHT) * tallness);
  drawBody(stage.scene, look);
  context.restore();
}

/**
 * Keeps labels off a place where the character stands, or will.
 * @type {(stage: Stage, x: number, y: number) => void}
 */
export function reserveCharacter(stage, x, y) {
  const height = stage.characterHeight;
  const middle = stage.x(x);
  const feet = stage.y(y);
  const half = ((WIDTH / 2 - 1) * height) / HEIGHT;
  stage.scene.labels.avoidBox([middle - half, feet - height, middle + half, feet]);
}
