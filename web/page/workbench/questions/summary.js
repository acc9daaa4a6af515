// One line that says which game a later question is about.
import { html } from 'lit/html.js';
import { unitOf } from '../inputs.js';
import { faultName } from '../model/line-order.js';

/**
 * @param {import('../context.js').Context} context
 * @param {import('../model/game.js').Game} game
 * @param {boolean} [withLoop]
 */
export function summary(context, game, withLoop = true) {
  const { word, labelOf } = context;
  const launch = game.numbers.height ? 'height' : 'speed';
  const numbers = /** @type {const} */ (['gravity', launch]).map((name) =>
    word('given', { label: labelOf(name), value: `${game.numbers[name]}`, unit: unitOf(context, name) }),
  );
  const loop = word(context.diagnosis?.chosen ? 'loopFound' : 'loopGiven', {
    loop: word(`${faultName(game.loop)}.name`),
  });
  return html`<p class="hint summary">${[...numbers, ...(withLoop ? [loop] : [])].join(' · ')}</p>`;
}
