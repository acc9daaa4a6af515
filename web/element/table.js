// What the canvas shows, as a table.
import { html } from 'lit/html.js';
import { brief } from '../text/numbers.js';

const MOST_ROWS = 200;

/** @param {number | string | undefined} value */
export const cellText = (value = '') => (typeof value === 'number' ? brief(value) : value);

/**
 * @param {import('../figures/view.js').TableColumn[]} columns
 * @param {import('../figures/view.js').View} view
 */
export function tableOf(columns, view) {
  const count = Math.max(...columns.map(([, , values]) => values.length));
  const shown = Math.min(count, MOST_ROWS);
  const row = (/** @type {unknown} */ _, /** @type {number} */ i) =>
    html`<tr>${columns.map(([, , values]) => html`<td>${cellText(values[i])}</td>`)}</tr>`;
  return html`<div class="table" tabindex="0" role="group" aria-label=${view.word('table')}>
    <table>
      <tr>${columns.map(([key, unit]) => html`<th scope="col">${view.title(key, unit)}</th>`)}</tr>
      ${Array.from({ length: shown }, row)}
    </table>
    ${count > shown ? view.word('moreRows', { shown: `${shown}`, count: `${count}` }) : ''}
  </div>`;
}
