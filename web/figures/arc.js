// The parts that every figure of a stepped and an exact jump shares.
import { JUMP_OPTIONS } from '../engine/generated/layout.js';
import { simulate } from '../engine/jump.js';
import { jumpOptions } from '../settings/table.js';

/** @typedef {import('../engine/jump.js').Jump} Jump */
/** @typedef {import('../drawing/plot.js').Plot} Plot */
/** @typedef {import('../drawing/palette.js').Colour} Colour */
/** @typedef {import('../drawing/axes.js').Span} Span */
/** @typedef {{ t: Float64Array, x: Float64Array, y: Float64Array }} Path */

export const ALL_OPTIONS = Object.keys(JUMP_OPTIONS);

/** A difference below this share of a jump's height is rounding noise. */
const NOISE = 1e-9;

/** @param {import('../settings/table.js').Settings} settings */
export const jumpOf = (settings) => simulate(jumpOptions(settings));

/**
 * For a figure about the exact jump alone. Verlet's samples lie on the curve, a tenth of a second apart.
 * @param {import('../settings/table.js').Settings} settings
 */
export const markedCurve = (settings) => jumpOf({ ...settings, dt: 0.1, integrator: 'velocity-verlet' });

/** @param {Jump} jump */
export const airTimeOf = ({ stepped, exact }) => Math.max(stepped.airTime, exact.airTime);

/** @type {(jump: Jump, difference: number) => boolean} */
export const isNoise = ({ exact, used }, difference) =>
  Math.abs(difference) <= NOISE * (exact.apex - used.ground);

/** The last sample at or before a time. @type {(times: Float64Array, time: number) => number} */
export const indexAt = (times, time) => times.findLastIndex((t) => t <= time * (1 + NOISE));

/**
 * A column's value at a time, on the straight line between two samples.
 * @type {(times: Float64Array, values: ArrayLike<number>, time: number) => number}
 */
export function along(times, values, time) {
  const i = indexAt(times, time);
  const share = (time - times[i]) / (times[i + 1] - times[i]);
  return share > 0 ? values[i] + share * (values[i + 1] - values[i]) : values[i];
}

/**
 * A column of the stepped jump, with its last sample brought back to where it met the ground.
 * @type {(jump: Jump, column: Float64Array) => Float64Array}
 */
export function landed({ stepped }, column) {
  const copy = column.slice();
  copy[copy.length - 1] = along(stepped.t, column, stepped.airTime);
  return copy;
}

/**
 * How many of the stepped jump's samples are not below the ground.
 * @param {Jump} jump
 */
export function dotCount(jump) {
  const { y } = jump.stepped;
  const depth = jump.used.ground - y[y.length - 1];
  return y.length - (depth > 0 && !isNoise(jump, depth) ? 1 : 0);
}

/**
 * Dots joined by thin lines, down to the ground.
 * @param {Plot} plot
 * @param {Jump} jump
 * @param {{ across?: Float64Array, up?: Float64Array, colour?: Colour }} [options] time and height, unless given
 */
export function drawStepped(
  plot,
  jump,
  { across = jump.stepped.t, up = jump.stepped.y, colour = 'stepped' } = {},
) {
  const count = dotCount(jump);
  plot.line(landed(jump, across), landed(jump, up), colour, { width: 1, alpha: 0.6 });
  plot.dots(across, up, colour, { count });
  if (!plot.scene.rows) plot.rows(across, up, count);
}

/**
 * The curve of `markedCurve`, and its marks.
 * @type {(plot: Plot, jump: Jump, column?: 't' | 'x') => void}
 */
export function drawMarked(plot, jump, column = 't') {
  const { stepped, exact } = jump;
  plot.line(exact[column], exact.y, 'exact');
  plot.dots(stepped[column], stepped.y, 'exact', { count: dotCount(jump), alpha: 0.45 });
  plot.rows(stepped[column], stepped.y, dotCount(jump));
}

/** For a curve that is only there to compare with. */
export const DASHED = { width: 1.5, dash: [5, 5] };

/**
 * A game shows each step until the next one, so this character moves from dot to dot.
 * @type {(plot: Plot, jump: Jump, time: number, across?: Float64Array, up?: Float64Array) => void}
 */
export function flyStepped(plot, jump, time, across = jump.stepped.t, up = jump.stepped.y) {
  const { t, airTime } = jump.stepped;
  const shown = time >= airTime ? airTime : t[indexAt(t, time)];
  plot.character(along(t, across, shown), along(t, up, shown), 'stepped');
  plot.landing(along(t, across, airTime), along(t, up, airTime));
}

/** @type {(plot: Plot, exact: Path, time: number, across?: Float64Array, up?: Float64Array) => void} */
export function flyExact(plot, { t, y }, time, across = t, up = y) {
  plot.character(along(t, across, time), along(t, up, time), 'exact', true);
  plot.landing(across[t.length - 1], up[t.length - 1]);
}

/**
 * Time across and height up, with room for all these jumps.
 * @param {import('../drawing/scene.js').Scene} scene
 * @param {import('./view.js').View} view
 * @param {Jump[]} jumps
 * @param {Span} home the time and the height that the axes reach at rest
 * @returns {import('../drawing/panels.js').Layout}
 */
export function overTime({ axes }, view, jumps, [time, height]) {
  const { ground } = jumps[0].used;
  const apex = Math.max(...jumps.flatMap(({ stepped, exact }) => [stepped.apex, exact.apex]));
  return {
    x: axes.span('time', [0, time], 0, Math.max(...jumps.map(airTimeOf))),
    y: axes.span('height', [0, height], ground, apex),
    xTitle: view.title('timeAxis', 's'),
    yTitle: view.title('heightAxis', 'm'),
    ground,
  };
}

/**
 * Distance across and height up, with room for all these jumps.
 * @type {typeof overTime}
 */
export function overGround(scene, view, jumps, home) {
  const ends = jumps.flatMap((jump) => [
    ...jump.exact.x,
    along(jump.stepped.t, jump.stepped.x, jump.stepped.airTime),
  ]);
  return {
    ...overTime(scene, view, jumps, home),
    x: scene.axes.span('distance', [0, home[0]], Math.min(...ends), Math.max(...ends)),
    xTitle: view.title('distanceAxis', 'm'),
  };
}

/** @param {Jump} jump */
export const apexFacts = ({ stepped, exact, error }) => ({
  apex: stepped.apex,
  exactApex: exact.apex,
  gap: Math.abs(error.apex),
});

/**
 * How the stepped top compares with the exact one.
 * @param {Jump} jump
 */
export function verdict(jump) {
  if (isNoise(jump, jump.error.apex)) return 'same';
  if (isNoise(jump, jump.stepped.apex)) return 'grounded';
  return jump.error.apex < 0 ? 'short' : 'over';
}

/**
 * @param {Jump} jump
 * @returns {import('./view.js').TableColumn[]}
 */
export const stepTable = ({ stepped }) => [
  ['timeAxis', 's', stepped.t],
  ['heightAxis', 'm', stepped.y],
  ['upSpeed', 'm/s', stepped.vy],
  ['exactHeight', 'm', stepped.exactY],
  ['error', 'm', stepped.offBy],
];

/**
 * The rows of `markedCurve` that are not below the ground.
 * @param {Jump} jump
 * @param {[heading: string, unit: string, column: 't' | 'x' | 'y' | 'z' | 'vx' | 'vy'][]} columns
 * @returns {import('./view.js').TableColumn[]}
 */
export const markedTable = (jump, columns) =>
  columns.map(([heading, unit, column]) => [heading, unit, jump.stepped[column].subarray(0, dotCount(jump))]);
