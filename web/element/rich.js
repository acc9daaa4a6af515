// Words with markup. The markup is read before the blanks are filled, so values stay text.
import { html } from 'lit/html.js';
import { fill } from '../text/fill.js';

const TAGGED = /<(\w+)>(.*?)<\/\1>/g;

/** @type {(text: string, values: Record<string, unknown>) => unknown[]} */
export const rich = (text, values) =>
  text.split(TAGGED).map((part, i, parts) => {
    if (i % 3 === 1) return '';
    return i % 3 ? html`<b class=${parts[i - 1]}>${fill(part, values)}</b>` : fill(part, values);
  });

/** @type {(text: string, values: Record<string, unknown>) => string} */
export const plain = (text, values) => fill(text.replace(TAGGED, '$2'), values);
