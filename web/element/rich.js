// Words with markup. The markup is read before the blanks are filled, so values stay text.
import { html } from 'lit/html.js';
import { fill } from '../text/fill.js';

const TAGGED = /<(\w+)>(.*?)<\/\1>/g;

/** A number stays on one line with its unit. */
const MEASURE = /(\{\w+\} (?:\{m\}|s\b)(?:\/s)?)/;

/** @type {(text: string, values: Record<string, unknown>) => unknown[]} */
const filled = (text, values) =>
  text
    .split(MEASURE)
    .map((part, i) =>
      i % 2 ? html`<span class="measure">${fill(part, values)}</span>` : fill(part, values),
    );

/** @type {(text: string, values: Record<string, unknown>) => unknown[]} */
export const rich = (text, values) =>
  text.split(TAGGED).map((part, i, parts) => {
    if (i % 3 === 1) return '';
    return i % 3 ? html`<b class=${parts[i - 1]}>${filled(part, values)}</b>` : filled(part, values);
  });

/** @type {(text: string, values: Record<string, unknown>) => string} */
export const plain = (text, values) => fill(text.replace(TAGGED, '$2'), values);
