// "Fix it": what is right, and three ways to get there.
import { html } from 'lit/html.js';
import { precise } from '../../../text/numbers.js';
import { compare, remedyChart } from '../charts/remedy.js';
import { jumpOf, jumpsTwice, RULES } from '../game.js';
import { choice, message, numberField, unitOf } from '../inputs.js';
import { nearestHeights, remedied } from '../remedies.js';
import { summary } from './summary.js';

/** @typedef {import('../bench.js').Bench} Bench */
/** @typedef {import('../game.js').Game} Game */

/** As many digits as the exported code has. */
const DIGITS = 7;

/** @type {(bench: Bench, heights: number[]) => unknown} */
function offers({ word, actions }, heights) {
  const offer = (/** @type {number} */ height) =>
    html`<button @click=${() => actions.set({ right: 'height', goal: `${height}` }, 'goal')}>
      ${word('useHeight', { height: precise(height, DIGITS) })}
    </button>`;
  return heights.length ? html`<div class="row nearest">${heights.map(offer)}</div>` : '';
}

/** @type {(bench: Bench, before: Game, after: Game, rate: number) => unknown} */
function changes(bench, before, after, rate) {
  const { word, form, labelOf } = bench;
  const [old, next] = [before, after].map((game) => {
    const { gravity = NaN, speed = NaN } = jumpOf(game, rate).value?.used ?? {};
    // With the signs that the reader's code has.
    return /** @type {Record<string, any>} */ ({
      ...game.numbers,
      gravity: gravity * Math.sign(before.numbers.gravity || 1),
      speed: speed * Math.sign(before.numbers.speed || 1),
    });
  });
  /** @type {(value: number | undefined, unit: string) => string} */
  const cell = (value, unit) => (value === undefined ? '–' : `${precise(value, DIGITS)} ${unit}`);
  const row = (/** @type {string[]} */ [option, name]) => {
    const unit = unitOf(bench, name);
    const nextUnit = after.perFrame ? unit : unit.replace(word('frameUnit'), 's');
    const [was, is] = [cell(old[option], unit), cell(next[option], nextUnit)];
    return html`<tr>
      <th scope="row">${labelOf(name)}</th><td>${was}</td><td>${was === is ? is : html`<b>${is}</b>`}</td>
    </tr>`;
  };
  const rows = Object.entries({ speed: 'speed', gravity: 'gravity', ...RULES }).filter(
    ([option]) => old[option],
  );
  const remedy = form.text('remedy');
  const how = [
    remedy === 'speed' && (before.fixed || before.perFrame) ? 'speed.howSteady' : `${remedy}.how`,
    before.loop.mistake !== after.loop.mistake && 'mistakeMended',
    before.numbers.roundSpeed && !after.numbers.roundSpeed && 'roundingDropped',
  ];
  return html`<div class="columns">
    <p>${how.flatMap((key) => (key ? word(key, { rate }) : [])).join(' ')}</p>
    <table>
      <tr><td></td><th scope="col">${word('feel.before')}</th><th scope="col">${word('feel.after')}</th></tr>
      ${rows.map(row)}
    </table>
  </div>`;
}

/** @param {Bench} bench */
export function fix(bench) {
  const { form, word, game } = bench;
  if (!game) return undefined;
  const { goal, after } = remedied(form, game, bench.observed);
  const label = (/** @type {string} */ remedy) =>
    html`<b>${word(`remedy.${remedy}`)}</b> <small>${word(`${remedy}.promise`)}</small>`;
  const drawn = goal && after && compare(game, after, goal);

  return html`${summary(bench, game)}
    <div class="stack">
      <div class="row">
        <div>${choice(bench, 'right')}${message(bench, 'right')}</div>
        ${form.text('right') === 'height' ? numberField(bench, 'goal', jumpsTwice(game) ? word('goal.both') : '') : ''}
        ${game.fixed ? '' : numberField(bench, 'tuned')}
      </div>
      <div>
        ${choice(bench, 'remedy', { look: 'cards', label })}${message(bench, 'remedy')}
        ${goal && offers(bench, nearestHeights(form, game, goal))}
      </div>
      ${form.faults.has('remedy') ? '' : remedyChart(drawn, form.unit)}
      ${goal && after && changes(bench, game, after, goal.rate)}
    </div>`;
}
