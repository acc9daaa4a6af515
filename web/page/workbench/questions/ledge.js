// "Who can reach my ledge?"
import { html } from 'lit/html.js';
import { reachChart } from '../charts/reach.js';
import { numberField } from '../inputs.js';
import { reachOf, readLedge } from '../reach.js';
import { summary } from './summary.js';

/** @param {import('../bench.js').Bench} bench */
export function ledge(bench) {
  const { form, word, game } = bench;
  if (!game) return undefined;
  const height = readLedge(form, game, bench.observed);
  return html`${summary(bench, game)}
    <div class="stack">
      ${numberField(bench, 'ledge', word('ledge.hint'))}
      ${reachChart(height ? reachOf(game, height) : undefined, form.unit)}
    </div>`;
}
