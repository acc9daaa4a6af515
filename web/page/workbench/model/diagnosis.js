// Finds the causes that explain the measured heights, with the likeliest first.
import { causes, tellingRate } from '../../../engine/diagnose.js';
import { sweep } from '../../../engine/jump.js';
import { normalize } from '../../../settings/typed-text.js';
import { ROWS } from './fields.js';
import { fixedStepOf, optionsOf } from './game.js';
import { faultName } from './line-order.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('./line-order.js').Loop} Loop */
/**
 * `rounding` is how far from `apex` a height can be, and still be written so.
 * @typedef {{ fps: number, apex: number, rounding: number }} Measurement
 */

/**
 * @typedef {object} Cause
 * @property {string} name
 * @property {Loop} loop
 * @property {number} miss The worst relative error of its heights.
 * @property {boolean} fits Whether it is as close as the measurements can be trusted.
 * @property {Loop[]} twins The other loops that give the same heights.
 * @property {Float64Array} heights Its heights at the rates that were measured.
 */

/**
 * @typedef {object} Diagnosis
 * @property {'fits' | 'near' | 'none'} verdict
 * @property {Cause[]} causes
 * @property {Cause} [chosen]
 * @property {Game} game The game with the chosen cause's loop.
 * @property {number} [next] The frame rate that would tell the causes apart.
 * @property {'perFrame' | 'fixed'} [otherwise] The timing that would fit, though the reader gave another.
 */

/** A cause fits up to this relative error. A height read 2 % too low is missed by 2.04 % of that reading. */
const FIT = 0.021;

/** Two errors this close come from the same heights. */
const TIE = 1e-9;

/**
 * Half of the last digit that was typed. "2" is taken for 2.0.
 * @type {(text: string, value: number) => number}
 */
function roundingOf(text, value) {
  const digits = normalize(text).replace(/\D/g, '').replace(/^0+/, '').length;
  return 5 * 10 ** (Math.floor(Math.log10(value)) - Math.max(2, digits));
}

/**
 * @param {import('./form.js').FormReader} form
 * @returns {Measurement[]} a row without a height is left out
 */
export function readMeasurements(form) {
  form.suggest('fps1', form.text('fps'));
  return ROWS.flatMap((row) => {
    if (!form.isBlank(`seen${row}`)) {
      const [fps, apex] = [form.number(`fps${row}`), form.number(`seen${row}`)];
      return { fps, apex, rounding: roundingOf(form.text(`seen${row}`), apex) };
    }
    form.optional(`fps${row}`);
    return [];
  });
}

/**
 * How much of the reader's own loop would have to be written differently. A mistake counts the most.
 * @type {(loop: Loop, own: Loop) => number}
 */
const distance = (loop, own) =>
  (loop.mistake === own.mistake ? 0 : 4) +
  (loop.integrator === own.integrator ? 0 : 2) +
  (loop.launchGravity === own.launchGravity ? 0 : 1);

/**
 * If the reader's description of their loop is `trusted`, that loop comes first wherever it fits.
 * @type {(game: Game, observed: Measurement[], trusted: boolean) => Cause[]}
 */
function findCauses(game, observed, trusted) {
  const rates = observed.map(({ fps }) => fps);
  const found = causes({ ...game.numbers, fixedStep: fixedStepOf(game), observed }).map((group) => {
    const best = group[0].miss + TIE;
    const [{ options: loop, miss }] = group
      .filter(({ miss }) => miss <= (trusted ? Math.max(FIT, best) : best))
      .sort((a, b) => distance(a.options, game.loop) - distance(b.options, game.loop));
    const twins = group
      .filter((other) => Math.abs(other.miss - miss) <= TIE && other.options.mistake === loop.mistake)
      .map(({ options }) => options)
      .filter((other) => other !== loop);
    const heights = sweep(optionsOf({ ...game, loop }), rates);
    const fits =
      miss <= FIT ||
      observed.every(
        ({ apex, rounding }, i) => Math.abs(heights[i] - apex) <= Math.max(FIT * apex, rounding),
      );
    return { name: faultName(loop), loop, miss, fits, twins, heights };
  });
  const fitting = found.filter(({ fits }) => fits);
  const isOwn = (/** @type {Cause} */ cause) => Number(trusted && distance(cause.loop, game.loop) === 0);
  return (fitting.length ? fitting : found).sort((a, b) => isOwn(b) - isOwn(a) || a.miss - b.miss);
}

/** @param {Cause[]} found */
const fits = (found) => found[0]?.fits;

/**
 * With a fixed step, the rates may be the screen's, which change nothing, or the physics' own.
 * @type {(game: Game, observed: Measurement[], trusted: boolean) => { game: Game, found: Cause[] }}
 */
function bestReading(game, observed, trusted) {
  const games = game.fixed && !game.perFrame ? [game, { ...game, fixed: false }] : [game];
  const readings = games.map((game) => ({ game, found: findCauses(game, observed, trusted) }));
  return (
    readings.find(({ found }) => fits(found) && distance(found[0].loop, game.loop) === 0) ??
    readings.find(({ found }) => fits(found)) ??
    readings.find(({ found }) => found.length) ??
    readings[0]
  );
}

/** @type {(game: Game, observed: Measurement[]) => Diagnosis['otherwise']} */
function otherTiming(game, observed) {
  if (game.perFrame || new Set(observed.map(({ fps }) => fps)).size < 2) return undefined;
  return /** @type {const} */ (['fixed', 'perFrame']).find((clock) =>
    fits(findCauses({ ...game, [clock]: true }, observed, false)),
  );
}

/**
 * @param {import('./form.js').Form} form
 * @param {Game} described
 * @param {Measurement[]} observed at least one
 * @returns {Diagnosis}
 */
export function diagnose(form, described, observed) {
  // Until the reader names an engine or touches the lines, the loop shown is only a guess.
  const trusted = form.text('engine') !== 'own' || ['order', 'average'].some((name) => name in form.entered);
  const { game, found } = bestReading(described, observed, trusted);
  const chosen = found.find(({ name }) => name === form.text('cause')) ?? found[0];
  const loops = found.map(({ loop }) => loop);
  const verdictWithoutFit = chosen ? 'near' : 'none';
  return {
    verdict: fits(found) ? 'fits' : verdictWithoutFit,
    causes: found,
    chosen,
    game: { ...game, loop: chosen?.loop ?? game.loop },
    next: tellingRate({ ...game.numbers, fixedStep: fixedStepOf({ ...game, fixed: false }) }, loops),
    otherwise: fits(found) ? undefined : otherTiming(game, observed),
  };
}
