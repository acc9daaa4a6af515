// A small table under a canvas, with one column a step.
import { html } from 'lit/html.js';
import { brief } from '../text/numbers.js';

const COLUMNS = 7;

/**
 * @param {import('./view.js').View} view
 * @param {[heading: string, cell: (step: number) => number | undefined][]} rows
 * @param {number} current the step that is marked, and kept in sight
 */
export function strip(view, rows, current) {
  const steps = Array.from({ length: COLUMNS }, (_, i) => i + Math.max(0, current + 1 - COLUMNS));
  /** @type {(value: number | undefined, step: number) => unknown} */
  const cell = (value, step) =>
    html`<td .style=${`width:11.5%;padding:2px 0${step === current ? ';font-weight:700;color:var(--stepped)' : ''}`}>
      ${value === undefined ? '' : brief(value)}
    </td>`;
  return html`<table .style=${'font-size:11.5px;white-space:nowrap;margin:4px 0'}>
    ${rows.map(
      ([heading, valueAt]) =>
        html`<tr><th scope="row" .style=${'padding:0;text-align:left'}>${view.words[heading]}</th>${steps.map((step) => cell(valueAt(step), step))}</tr>`,
    )}
  </table>`;
}
