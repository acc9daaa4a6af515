// One line that says which game a later question is about.
import { html } from 'lit/html.js';
import { unitOf } from '../inputs.js';
import { faultName } from '../lines.js';

/**
 * @param {import('../bench.js').Bench} bench
 * @param {import('../game.js').Game} game
 * @param {boolean} [withLoop]
 */
export function summary(bench, game, withLoop = true) {
  const { word, labelOf } = bench;
  const launch = game.numbers.height ? 'height' : 'speed';
  const numbers = /** @type {const} */ (['gravity', launch]).map((name) =>
    word('given', { label: labelOf(name), value: `${game.numbers[name]}`, unit: unitOf(bench, name) }),
  );
  const loop = word(bench.diagnosis?.chosen ? 'loopFound' : 'loopGiven', {
    loop: word(`${faultName(game.loop)}.name`),
  });
  return html`<p class="hint summary">${[...numbers, ...(withLoop ? [loop] : [])].join(' · ')}</p>`;
}
