// Words with markup, such as "<exact>{apex} {m}</exact>". The markup is read before the blanks are filled,
// so a value is always shown as text.
import { html } from 'lit/html.js';
import { fill } from '../text/fill.js';

/** A whole tag with its content, for splitting a text, and then that tag's colour and content. */
const TAG = /(<\w+>.*?<\/\w+>)/;
const TAG_PARTS = /<(\w+)>(.*?)<\/\1>/;

/** A number and its unit, which stay on one line. */
const MEASURE = /(\{\w+\} (?:\{m\}|s\b|fps\b)(?:\/s)?)/;

/** @type {(text: string, values: Record<string, unknown>) => unknown[]} */
const filled = (text, values) =>
  text
    .split(MEASURE)
    .map((part) =>
      MEASURE.test(part) ? html`<span class="measure">${fill(part, values)}</span>` : fill(part, values),
    );

/**
 * The text as Lit templates, in its colours.
 * @type {(text: string, values: Record<string, unknown>) => unknown[]}
 */
export const rich = (text, values) =>
  text.split(TAG).map((part) => {
    const [, colour, content] = TAG_PARTS.exec(part) ?? [];
    return colour ? html`<b class=${colour}>${filled(content, values)}</b>` : filled(part, values);
  });

/**
 * The text without its markup.
 * @type {(text: string, values: Record<string, unknown>) => string}
 */
export const plain = (text, values) => fill(text.replace(/<\/?\w+>/g, ''), values);
