// The jumps of well-known games, each as a few lines. docs/figures.md has the source of each game's rules.

/**
 * @typedef {object} Game
 * @property {number} rate Its steps in a second.
 * @property {number} body The height of its character, in its own unit.
 * @property {'pixels' | 'blocks' | 'units'} unit
 * @property {boolean} isMeasured Whether its height agrees with one that was measured in the game.
 * @property {string} source
 */

/** Quake III's height was measured with frames of this many seconds. */
const MEASURED_QUAKE_FRAME = 0.008;

const MARIO = `let gravity = 0;
if (pressed && grounded) {
  velocity = 4;
  gravity = 0.125;
}
if (!held || velocity <= 0) gravity = 0.4375;
position += velocity;
velocity -= gravity;
if (velocity <= -4 && -velocity % 1 >= 0.5)
  velocity = -4;`;

const SONIC = `if (pressed && grounded) {
  velocity = 6.5;
} else {
  if (!held && velocity > 4) velocity = 4;
  position += velocity;
  velocity -= 0.21875;
}`;

const CELESTE = `let boostFrames = 0;
const floats = held && Math.abs(velocity) < 40;
if (!grounded) velocity -= (floats ? 450 : 900) * dt;
velocity = Math.max(velocity, -160);
if (pressed && grounded) boostFrames = 12;
if (!held) boostFrames = 0;
if (boostFrames > 0) {
  velocity = 105;
  boostFrames -= 1;
}
position += velocity * dt;`;

const MEGA_MAN = `if (pressed && grounded) {
  velocity = 1247 / 256;
} else {
  position += velocity;
  velocity = Math.max(velocity - 0.25, -12);
  if (!held && velocity > 543 / 256) velocity = 1;
}`;

const CAVE_STORY = `if (pressed && grounded) velocity = 2.5;
velocity -= held && velocity > 0 ? 0.0625 : 0.15625;
velocity = Math.max(velocity, -1535 / 512);
position += velocity;`;

const MINECRAFT = `if (Math.abs(velocity) < 0.003) velocity = 0;
if (held && grounded) velocity = 0.42;
position += velocity;
velocity -= 0.08;
velocity *= 0.98;`;

const QUAKE = `if (pressed && grounded) velocity = 270;
const next = velocity - 800 * dt;
position += (velocity + next) / 2 * dt;
velocity = Math.round(next);`;

/**
 * @param {number} quakeFps
 * @returns {Record<string, Game>}
 */
export function gamesAt(quakeFps) {
  // Quake III's frames last a whole number of milliseconds.
  const frame = Math.floor(1000 / quakeFps) / 1000;
  return {
    mario: { rate: 60, body: 16, unit: 'pixels', isMeasured: false, source: MARIO },
    'cave-story': { rate: 50, body: 16, unit: 'pixels', isMeasured: false, source: CAVE_STORY },
    sonic: { rate: 60, body: 39, unit: 'pixels', isMeasured: false, source: SONIC },
    celeste: { rate: 60, body: 11, unit: 'pixels', isMeasured: false, source: CELESTE },
    'mega-man': { rate: 60, body: 24, unit: 'pixels', isMeasured: true, source: MEGA_MAN },
    quake: {
      rate: 1 / frame,
      body: 56,
      unit: 'units',
      isMeasured: frame === MEASURED_QUAKE_FRAME,
      source: QUAKE,
    },
    minecraft: { rate: 20, body: 1.8, unit: 'blocks', isMeasured: true, source: MINECRAFT },
  };
}
