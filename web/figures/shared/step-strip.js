// A small table that stays in view beside a figure, with one column for each step.
import { classMap } from 'lit/directives/class-map.js';
import { html } from 'lit/html.js';
import { cellText } from '../../text/numbers.js';

const COLUMNS = 7;

/**
 * @param {import('./view.js').View} view
 * @param {[heading: string, valueAt: (step: number) => number | string | undefined][]} rows
 * @param {number} current the step that is highlighted, and kept in sight
 */
export function stepStrip(view, rows, current) {
  const first = Math.max(0, current + 1 - COLUMNS);
  const steps = Array.from({ length: COLUMNS }, (_, i) => first + i);
  /** @type {(value: number | string | undefined, step: number) => unknown} */
  const cell = (value, step) =>
    html`<td class=${classMap({ current: step === current })}>${cellText(value)}</td>`;
  return html`<table class="strip">
    ${rows.map(
      ([heading, valueAt]) =>
        html`<tr>
          <th scope="row">${view.words[heading]}</th>
          ${steps.map((step) => cell(valueAt(step), step))}
        </tr>`,
    )}
  </table>`;
}
