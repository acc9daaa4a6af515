// The top of the jump against the frame rate, and the ledge.
import { panels } from '../../../drawing/panels.js';
import { fallsShort, LISTED, RATES } from '../reach.js';
import { chart, HEADROOM } from './chart.js';

/** @typedef {import('../reach.js').Reach} Reach */

const TICKS = [10, 30, 60, 144, 300, 1000];
const MOST_RUNS = 6;

/** Heights that differ by more than this factor get a log axis. */
const WIDE = 30;

/** @param {Reach} reach */
const listed = ({ apexes }) => LISTED.map((rate) => apexes[RATES.indexOf(rate)]);

/** @param {import('../reach.js').Run[]} runs */
const spell = (runs) =>
  runs
    .slice(0, MOST_RUNS)
    .map(([from, to]) => (from === to ? from : `${from}–${to}`))
    .join(', ') + (runs.length > MOST_RUNS ? ', …' : '');

/** @param {import('../reach.js').Run[]} runs */
const count = (runs) => runs.reduce((sum, [from, to]) => sum + to - from + 1, 0);

/**
 * The axis closes in on the heights, because a ledge is missed by a hair.
 * @param {Reach} reach
 * @returns {{ y: [number, number], logY: boolean }}
 */
function heightAxis({ apexes, ledge }) {
  const heights = [ledge, ...apexes.filter(Number.isFinite)];
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  if (low > 0 && high > WIDE * low) return { y: [low / 2, high * HEADROOM], logY: true };
  const margin = Math.max((high - low) * 0.15, high * 0.02);
  return { y: [Math.max(0, low - margin), high + margin], logY: false };
}

/** @type {import('./chart.js').Chart<Reach>} */
const figure = {
  facts: ({ result: { ledge, short, refused, game } }) => ({
    ledge: `${+ledge.toPrecision(7)}`,
    shortRates: spell(short),
    shortCount: count(short),
    refusedRates: spell(refused),
    rate: game.fps,
  }),

  say({ result: { short, refused, game } }) {
    const nobody = count(short) + count(refused) === RATES.length;
    const some = short.length > MOST_RUNS ? 'scattered' : 'some';
    return [
      nobody ? 'nobody' : short.length ? some : 'everybody',
      refused.length > 0 && 'refused',
      game.fixed ? 'fixed' : game.perFrame && 'perFrame',
    ];
  },

  table({ result, word }) {
    const apexes = listed(result);
    const verdict = (/** @type {number} */ apex) =>
      Number.isNaN(apex) ? '–' : word(fallsShort(apex, result.ledge) ? 'no' : 'yes');
    return [
      ['rateAxis', 'fps', LISTED],
      ['apexAxis', 'm', apexes],
      ['reaches', '', apexes.map(verdict)],
    ];
  },

  draw(scene, view) {
    const { result, word } = view;
    const { apexes, ledge, short } = result;
    const axis = heightAxis(result);
    const [low, high] = axis.y;
    const [plot] = panels(scene, {
      ...axis,
      x: [RATES[0], RATES[RATES.length - 1]],
      logX: true,
      xTicks: TICKS,
      ground: low,
      xTitle: view.title('rateAxis', 'fps'),
      yTitle: view.title('apexAxis', 'm'),
    });
    const [first, last] = plot.spans.x;
    for (const [from, to] of short) {
      const [left, right] = [Math.max(first, from - 0.5), Math.min(last, to + 0.5)];
      plot.line([left, right, right, left], [low, low, high, high], 'fault', { fill: true, alpha: 0.1 });
    }
    plot.line([first, last], [ledge, ledge], 'ink', { width: 1.5, dash: [6, 5] });
    const known = (/** @type {unknown} */ _, /** @type {number} */ i) => !Number.isNaN(apexes[i]);
    plot.line(RATES.filter(known), apexes.filter(known), 'stepped');
    const tops = listed(result);
    plot.dots(LISTED, tops, 'stepped');
    plot.rows(
      LISTED,
      tops.map((apex) => (Number.isNaN(apex) ? low : apex)),
    );
    plot.label(word('ledgeLabel'), last, ledge, 'ink', [
      -1,
      fallsShort(apexes[apexes.length - 1], ledge) ? -1 : 1,
    ]);
    const [widest] = [...short].sort((a, b) => b[1] / b[0] - a[1] / a[0]);
    if (widest) plot.label(word('shortLabel'), Math.sqrt(widest[0] * widest[1]), high, 'fault', [0, 1]);
  },
};

export const reachChart = chart('game-reach', figure);
