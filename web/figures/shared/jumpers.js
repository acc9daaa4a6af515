// The character, as it makes a stepped or an exact jump on a stage.
import { drawCharacter, reserveCharacter } from '../../drawing/character.js';
import { clamp } from '../../drawing/clamp.js';
import { drawCoin } from '../../drawing/props.js';
import { fallsShort, indexAt, interpolate } from './arc.js';

/** @typedef {import('../../drawing/stage.js').Stage} Stage */
/** @typedef {import('../../drawing/character.js').Look} Look */

/**
 * A jump's samples. Its first upward speed sets how far the character stretches.
 * @typedef {{ t: Float64Array, y: Float64Array, vy?: Float64Array, apex: number, apexTime: number, airTime: number }} Flight
 */

/**
 * @typedef {object} Showing
 * @property {ArrayLike<number>} [across] The column that is drawn across. The default is the time.
 * @property {ArrayLike<number>} [up] The default is the height.
 * @property {number} [coin] The height that it jumps for. With this it has a mood, and a copy stays at its apex.
 * @property {import('../../drawing/palette.js').Colour} [colour]
 * @property {boolean} [isGhost]
 * @property {Look['mood']} [mood] How it feels once it has landed, where there is no coin.
 */

const COPY_ALPHA = 0.14;
const APEX_ALPHA = 0.62;

/**
 * Leaves faint copies at the steps of the rise, as far as they stand apart.
 * @type {(stage: Stage, flight: Flight, time: number, showing: Showing) => void}
 */
function drawCopies(stage, { t, y, apexTime }, time, { across = t, up = y, colour = 'stepped' }) {
  const top = indexAt(t, apexTime);
  /** @type {(a: number, b: number) => boolean} */
  const areApart = (a, b) =>
    Math.hypot(stage.x(across[a]) - stage.x(across[b]), stage.y(up[a]) - stage.y(up[b])) >
    stage.characterHeight;
  for (let i = 0, last = 0; i < top && t[i] < time; i++) {
    if ((i > 0 && !areApart(i, last)) || !areApart(i, top)) continue;
    drawCharacter(stage, across[i], up[i], { colour, alpha: COPY_ALPHA });
    last = i;
  }
}

/** @type {(stage: Stage, flight: Flight, time: number, showing: Showing) => void} */
function drawAt(stage, flight, time, showing) {
  const { t, y, vy, apex, apexTime, airTime } = flight;
  const { across = t, up = y, coin, colour = 'stepped', isGhost } = showing;
  /** @type {(when: number) => [number, number]} */
  const placeAt = (when) => [interpolate(t, across, when), interpolate(t, up, when)];
  /** @type {Look} */
  const look = { colour, isGhost, mood: time >= airTime ? showing.mood : undefined };
  if (coin !== undefined) {
    const hasPeaked = time >= apexTime;
    const hasMadeIt = !fallsShort(apex, coin);
    const [top, height] = placeAt(apexTime);
    if (hasPeaked) look.mood = hasMadeIt ? 'glad' : 'dismayed';
    if (hasPeaked) drawCharacter(stage, top, height, { ...look, alpha: APEX_ALPHA });
    reserveCharacter(stage, top, height);
  }
  const isInAir = time > 0 && time < airTime;
  const rise = vy?.[0] && isInAir ? clamp(interpolate(t, vy, time) / vy[0], -1, 1) : 0;
  drawCharacter(stage, ...placeAt(Math.min(time, airTime)), { ...look, rise });
  reserveCharacter(stage, ...placeAt(airTime));
}

/**
 * A game shows each step until the next one, so this character moves from dot to dot.
 * @type {(stage: Stage, flight: Flight, time: number, showing?: Showing) => void}
 */
export function drawSteppedJumper(stage, flight, time, showing = {}) {
  const { t, airTime } = flight;
  const shown = time >= airTime ? airTime : t[indexAt(t, time)];
  drawCopies(stage, flight, shown, showing);
  drawAt(stage, flight, shown, showing);
}

/** @type {(stage: Stage, flight: Flight, time: number, showing?: Showing) => void} */
export const drawExactJumper = (stage, flight, time, showing) =>
  drawAt(stage, flight, time, { colour: 'exact', ...showing });

/**
 * Hangs a coin over a jump's apex, which shines once the jump has reached it.
 * @type {(stage: Stage, flight: Flight, time: number, height: number) => void}
 */
export const drawCoinOver = (stage, { apex, apexTime }, time, height) =>
  drawCoin(stage, apexTime, height, time >= apexTime && !fallsShort(apex, height));
