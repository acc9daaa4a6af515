// From the heights that were seen to the causes worth naming, the likeliest first.
import { causes, tellingRate } from '../../engine/diagnose.js';
import { sweep } from '../../engine/jump.js';
import { MOST_ROWS } from './fields.js';
import { clockOf, optionsOf } from './game.js';
import { faultName } from './lines.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('./lines.js').Loop} Loop */
/** @typedef {{ fps: number, apex: number }} Sighting */

/**
 * @typedef {object} Cause
 * @property {string} name
 * @property {Loop} loop
 * @property {number} miss the worst relative error
 * @property {Loop[]} twins other loops that give the same heights
 * @property {Float64Array} heights at the rates that were measured
 */

/**
 * @typedef {object} Diagnosis
 * @property {'fits' | 'near' | 'none'} verdict
 * @property {Cause[]} causes
 * @property {Cause} [chosen]
 * @property {Game} game with the chosen cause's loop
 * @property {number} [next] the rate that would tell the causes apart
 * @property {'perFrame' | 'fixed'} [otherwise] what would fit, though the reader said otherwise
 */

/** A height read off a screen 2 % too low is missed by 2.04 % of that reading. */
const FIT = 0.021;

/** Misses this close are the same heights. */
const TIE = 1e-9;

/**
 * @param {import('./form.js').Form} form
 * @returns {Sighting[]} a row without a height is left out
 */
export function readSightings(form) {
  form.suggest('fps1', form.text('fps'));
  return Array.from({ length: MOST_ROWS }, (_, i) => i + 1).flatMap((row) => {
    if (!form.isBlank(`seen${row}`))
      return { fps: form.number(`fps${row}`), apex: form.number(`seen${row}`) };
    form.optional(`fps${row}`);
    return [];
  });
}

/** How much of `own` would have to be written differently. @type {(loop: Loop, own: Loop) => number} */
const distance = (loop, own) =>
  4 * +(loop.mistake !== own.mistake) +
  2 * +(loop.integrator !== own.integrator) +
  +(loop.launchGravity !== own.launchGravity);

/** @type {(game: Game, observed: Sighting[], trusted: boolean) => Cause[]} */
function findCauses(game, observed, trusted) {
  const rates = observed.map(({ fps }) => fps);
  const found = causes({ ...game.numbers, ...clockOf(game), observed }).map((group) => {
    const best = group[0].miss + TIE;
    const [{ options: loop, miss }] = group
      .filter(({ miss }) => miss <= (trusted ? Math.max(FIT, best) : best))
      .sort((a, b) => distance(a.options, game.loop) - distance(b.options, game.loop));
    const twins = group
      .filter((other) => Math.abs(other.miss - miss) <= TIE && other.options.mistake === loop.mistake)
      .map(({ options }) => options)
      .filter((other) => other !== loop);
    return { name: faultName(loop), loop, miss, twins, heights: sweep(optionsOf({ ...game, loop }), rates) };
  });
  const fitting = found.filter(({ miss }) => miss <= FIT);
  const isOwn = (/** @type {Cause} */ cause) => +(trusted && !distance(cause.loop, game.loop));
  return (fitting.length ? fitting : found).sort((a, b) => isOwn(b) - isOwn(a) || a.miss - b.miss);
}

/** @param {Cause[]} found */
const fits = (found) => found[0]?.miss <= FIT;

/**
 * With a fixed step, the rates may be the screen's, which change nothing, or the physics' own.
 * @type {(game: Game, observed: Sighting[], trusted: boolean) => { game: Game, found: Cause[] }}
 */
function bestReading(game, observed, trusted) {
  const games = game.fixed && !game.perFrame ? [game, { ...game, fixed: false }] : [game];
  const readings = games.map((game) => ({ game, found: findCauses(game, observed, trusted) }));
  return (
    readings.find(({ found }) => fits(found) && !distance(found[0].loop, game.loop)) ??
    readings.find(({ found }) => fits(found)) ??
    readings.find(({ found }) => found.length) ??
    readings[0]
  );
}

/** @type {(game: Game, observed: Sighting[]) => Diagnosis['otherwise']} */
function otherClock(game, observed) {
  if (game.perFrame || new Set(observed.map(({ fps }) => fps)).size < 2) return undefined;
  return /** @type {const} */ (['fixed', 'perFrame']).find((clock) =>
    fits(findCauses({ ...game, [clock]: true }, observed, false)),
  );
}

/**
 * @param {import('./form.js').Form} form
 * @param {Game} described
 * @param {Sighting[]} observed at least one
 * @returns {Diagnosis}
 */
export function diagnose(form, described, observed) {
  // Until the reader names an engine or touches the lines, the loop shown is only a guess.
  const trusted = form.text('engine') !== 'own' || ['order', 'average'].some((name) => name in form.entered);
  const { game, found } = bestReading(described, observed, trusted);
  const chosen = found.find(({ name }) => name === form.text('cause')) ?? found[0];
  const loops = found.map(({ loop }) => loop);
  return {
    verdict: fits(found) ? 'fits' : chosen ? 'near' : 'none',
    causes: found,
    chosen,
    game: { ...game, loop: chosen?.loop ?? game.loop },
    next: tellingRate({ ...game.numbers, ...clockOf({ ...game, fixed: false }) }, loops),
    otherwise: fits(found) ? undefined : otherClock(game, observed),
  };
}
