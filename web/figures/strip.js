// A small table under a canvas, with one column a step.
import { html } from 'lit/html.js';
import { brief } from '../text/numbers.js';

const COLUMNS = 8;

/**
 * @param {import('./view.js').View} view
 * @param {[heading: string, cell: (step: number) => number | undefined][]} rows
 * @param {number} current the step that is marked, and kept in sight
 */
export function strip(view, rows, current) {
  const steps = Array.from({ length: COLUMNS }, (_, i) => i + Math.max(0, current + 1 - COLUMNS));
  /** @type {(value: number | undefined, step: number) => unknown} */
  const cell = (value, step) =>
    html`<td .style=${`width:9.5%;padding:2px${step === current ? ';font-weight:700;color:var(--stepped)' : ''}`}>
      ${value === undefined ? '' : brief(value)}
    </td>`;
  return html`<table .style=${'font-size:12px;overflow-wrap:anywhere'}>
    ${rows.map(
      ([heading, valueAt]) =>
        html`<tr><th scope="row">${view.words[heading]}</th>${steps.map((step) => cell(valueAt(step), step))}</tr>`,
    )}
  </table>`;
}
