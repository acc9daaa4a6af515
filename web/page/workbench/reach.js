// Which frame rates get a jump on to a ledge.
import { sweep } from '../../engine/jump.js';
import { jumpOf, optionsOf } from './game.js';
import { heightMeant } from './remedies.js';

/** @typedef {[from: number, to: number]} Run */

/**
 * @typedef {object} Reach
 * @property {import('./game.js').Game} game
 * @property {number} ledge
 * @property {Float64Array} apexes at each of `RATES`
 * @property {Run[]} short the rates that fall short
 * @property {Run[]} refused the rates whose jump the core cannot finish
 */

/** Every whole rate from 10 to 1000 fps. */
export const RATES = Array.from({ length: 991 }, (_, i) => 10 + i);

/** Those that screens and engines have, and enough others to span `RATES`. */
export const LISTED = [10, 15, 20, 24, 30, 40, 50, 60, 75, 90, 120, 144, 165, 240, 360, 500, 1000];

/** As in the core's ledge: a top that is short by rounding noise still lands. */
const NOISE = 1e-9;

/** @type {(apex: number, ledge: number) => boolean} */
export const fallsShort = (apex, ledge) => apex < ledge * (1 - NOISE);

/** @type {(holds: (index: number) => boolean) => Run[]} */
function runsWhere(holds) {
  /** @type {Run[]} */
  const runs = [];
  for (const rate of RATES.filter((_, i) => holds(i))) {
    const last = runs.at(-1);
    if (last?.[1] === rate - 1) last[1] = rate;
    else runs.push([rate, rate]);
  }
  return runs;
}

/**
 * Until the reader gives one, a ledge a little under their own jump.
 * @param {import('./form.js').Form} form
 * @param {import('./game.js').Game} game
 * @param {import('./diagnosis.js').Sighting[]} observed
 */
export function readLedge(form, game, observed) {
  const height = heightMeant(game, observed).apex ?? jumpOf(game).value?.stepped.apex ?? 0;
  form.suggest('ledge', +(height * 0.97).toPrecision(3) || 1);
  return form.number('ledge');
}

/**
 * The core takes 100,000 steps to refuse a jump, so the rates between two refused ones count as refused.
 * @param {import('./game.js').JumpOptions} options
 */
function apexesOf(options) {
  const apexes = new Float64Array(RATES.length).fill(NaN);
  const probes = sweep(options, LISTED);
  for (let i = 1; i < LISTED.length; i++) {
    if (Number.isNaN(probes[i - 1]) && Number.isNaN(probes[i])) continue;
    const [from, to] = [LISTED[i - 1], LISTED[i]].map((rate) => RATES.indexOf(rate));
    apexes.set(sweep(options, RATES.slice(from, to + 1)), from);
  }
  return apexes;
}

/** @type {(game: import('./game.js').Game, ledge: number) => Reach} */
export function reachOf(game, ledge) {
  const apexes = apexesOf(optionsOf(game));
  return {
    game,
    ledge,
    apexes,
    short: runsWhere((i) => fallsShort(apexes[i], ledge)),
    refused: runsWhere((i) => Number.isNaN(apexes[i])),
  };
}
