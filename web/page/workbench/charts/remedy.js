// The jump at three frame rates, before a remedy and after it.
import { panels } from '../../../drawing/panels.js';
import { landed } from '../../../figures/arc.js';
import { precise } from '../../../text/numbers.js';
import { jumpOf, stepRate } from '../game.js';
import { chart } from './chart.js';

/** @typedef {import('../game.js').Game} Game */
/** @typedef {{ t: Float64Array, y: Float64Array, apex: number, airTime: number }} Flight in seconds */
/** @typedef {{ rates: number[], height: number, before: Flight[], after: Flight[] }} Comparison */

const RATES = [30, 60, 144];

/** Dashes tell the rates apart without colour. @type {[import('../../../drawing/palette.js').Colour, number[]][]} */
const PENS = [
  ['stepped', []],
  ['green', [5, 6]],
  ['purple', [1, 5]],
];

/** In pixels: a line of the key, its sample of the pen, and a panel with no room for "fps". */
const [KEY_LINE, SAMPLE, NARROW] = [16, 16, 150];

/** The pixels of a canvas's height that titles and ticks take. */
const MARGINS = 78;

/** @type {Flight} */
const REFUSED = { t: new Float64Array(), y: new Float64Array(), apex: NaN, airTime: NaN };

/** @type {(game: Game, fps: number) => Flight} */
function flightOf(game, fps) {
  const jump = jumpOf(game, fps).value;
  if (!jump) return REFUSED;
  const { t, y, apex, airTime } = jump.stepped;
  const second = game.perFrame ? stepRate(game, fps) : 1;
  return {
    t: landed(jump, t).map((time) => time / second),
    y: landed(jump, y),
    apex,
    airTime: airTime / second,
  };
}

/**
 * The rate that the game was tuned at takes the place of the nearest of the usual three.
 * @type {(before: Game, after: Game, goal: import('../remedies.js').Goal) => Comparison}
 */
export function compare(before, after, { height, rate }) {
  const gaps = RATES.map((usual) => Math.abs(Math.log(usual / rate)));
  const nearest = before.fixed ? -1 : gaps.indexOf(Math.min(...gaps));
  const rates = RATES.map((usual, i) => (i === nearest ? rate : usual));
  const flights = (/** @type {Game} */ game) => rates.map((fps) => flightOf(game, fps));
  return { rates, height, before: flights(before), after: flights(after) };
}

/** @type {(flights: Flight[], key: 'apex' | 'airTime') => number[]} */
const known = (flights, key) => flights.map((flight) => flight[key]).filter(Number.isFinite);

/** One number where they all read the same, or else the least and the most. @type {(values: number[], digits: number) => string} */
const spread = (values, digits) =>
  [...new Set([Math.min(...values), Math.max(...values)].map((value) => precise(value, digits)))].join('–');

/**
 * The curves often lie on each other, so a key above them names them.
 * @type {(plot: import('../../../drawing/plot.js').Plot, entries: string[]) => void}
 */
function drawKey({ scene, box }, entries) {
  const width = SAMPLE + 4 + Math.max(...entries.map((text) => scene.measure(text, true)));
  const left = (box[0] + box[2] - width) / 2;
  entries.forEach((text, i) => {
    const [colour, dash] = PENS[i];
    const y = box[1] + KEY_LINE * (i + 0.3);
    scene.path([left, y, left + SAMPLE, y], colour, { width: 2.5, dash });
    scene.text(text, left + SAMPLE + 4, y, colour);
  });
}

/** @type {import('./chart.js').Chart<Comparison>} */
const figure = {
  facts: ({ result: { rates, height, before, after } }) => ({
    rates: rates.map((rate) => precise(rate, 4)).join(', '),
    goal: precise(height, 4),
    beforeTops: spread(known(before, 'apex'), 4),
    afterTops: spread(known(after, 'apex'), 4),
    beforeTimes: spread(known(before, 'airTime'), 3),
    afterTimes: spread(known(after, 'airTime'), 3),
  }),

  say: ({ result: { before, after } }) => ['change', [...before, ...after].includes(REFUSED) && 'refused'],

  table({ result: { rates, before, after } }) {
    const tops = (/** @type {Flight[]} */ flights) => flights.map(({ apex }) => precise(apex, 5));
    const times = (/** @type {Flight[]} */ flights) => flights.map(({ airTime }) => airTime);
    return [
      ['rateAxis', 'fps', rates],
      ['topBefore', 'm', tops(before)],
      ['topAfter', 'm', tops(after)],
      ['timeBefore', 's', times(before)],
      ['timeAfter', 's', times(after)],
    ];
  },

  draw(scene, view) {
    const { result, word } = view;
    const { rates, height, before, after } = result;
    const all = [...before, ...after];
    const room = scene.height - MARGINS;
    const plots = panels(scene, {
      x: [0, Math.max(0, ...known(all, 'airTime')) || 1],
      y: [0, (Math.max(height, ...known(all, 'apex')) * room) / (room - KEY_LINE * 3.3)],
      xTitle: view.title('timeAxis', 's'),
      yTitle: view.title('heightAxis', 'm'),
      titles: [
        [word('before'), 'ink'],
        [word('after'), 'ink'],
      ],
    });
    [before, after].forEach((flights, side) => {
      const plot = plots[side];
      plot.level(height, 'exact');
      flights.forEach(({ t, y }, i) => plot.line(t, y, PENS[i][0], { width: 2.5, dash: PENS[i][1] }));
      const entry = plot.box[2] - plot.box[0] < NARROW ? 'keyNarrow' : 'key';
      drawKey(
        plot,
        flights.map(({ apex }, i) => word(entry, { fps: rates[i], apex: precise(apex, 4) })),
      );
    });
  },
};

export const remedyChart = chart('game-remedy', figure);
