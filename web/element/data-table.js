// What the canvas shows, as a table.
import { html, nothing } from 'lit/html.js';
import { cellText } from '../text/numbers.js';

const MOST_ROWS = 200;

/**
 * @param {import('../figures/shared/figure.js').TableColumn[]} columns
 * @param {import('../figures/shared/view.js').View} view
 */
export function dataTable(columns, view) {
  const count = Math.max(...columns.map(([, , values]) => values.length));
  const shown = Math.min(count, MOST_ROWS);
  /** @param {number} index */
  const row = (index) =>
    html`<tr>${columns.map(([, , values]) => html`<td>${cellText(values.at(index))}</td>`)}</tr>`;
  return html`<div class="table" tabindex="0" role="group" aria-label=${view.word('table')}>
    <table>
      <tr>${columns.map(([key, unit]) => html`<th scope="col">${view.title(key, unit)}</th>`)}</tr>
      ${Array.from({ length: shown }, (_, index) => row(index))}
    </table>
    ${count > shown ? view.word('moreRows', { shown: String(shown), count: String(count) }) : nothing}
  </div>`;
}
