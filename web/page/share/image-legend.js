// An image has no controls, so it has their values and the figure's code written under its picture.
import { clamp } from '../../drawing/clamp.js';
import { FONT } from '../../drawing/palette.js';
import { share } from '../../text/languages.js';
import { language } from '../language.js';

/** @typedef {{ text: string, font: string, isMarked?: boolean }} Line */

const SETTINGS_FONT = `12px ${FONT}`;
const CODE_FONT = '12px ui-monospace, Menlo, Consolas, "Liberation Mono", monospace';
const MOST_CODE_LINES = 32;
const SEPARATOR = '   ·   ';

/** @param {HTMLInputElement} input */
export const labelOf = (input) =>
  [...(input.labels?.[0].childNodes ?? [])]
    .map((node) => (node instanceof Text ? node.data : ''))
    .join('')
    .trim();

/** @param {HTMLInputElement} input */
function settingOf(input) {
  if (input.type === 'range') return `${labelOf(input)}: ${input.getAttribute('aria-valuetext')}`;
  if (input.type === 'checkbox')
    return `${labelOf(input)}: ${share[language()][input.checked ? 'on' : 'off']}`;
  return `${input.closest('fieldset')?.querySelector('legend')?.textContent}: ${labelOf(input)}`;
}

/**
 * The values of a figure's controls, several to a line.
 * @param {Element} side the part of the figure that holds them
 * @param {CanvasRenderingContext2D} context
 * @param {{ width: number, mostLines?: number }} room
 * @returns {Line[]}
 */
export function settingLines(side, context, { width, mostLines }) {
  const inputs = side.querySelectorAll('[type=range], [type=checkbox], [type=radio]:checked');
  /** @type {string[]} */
  const lines = [];
  context.font = SETTINGS_FONT;
  for (const setting of /** @type {HTMLInputElement[]} */ ([...inputs]).map(settingOf)) {
    const longer = `${lines.at(-1)}${SEPARATOR}${setting}`;
    const fits = lines.length > 0 && context.measureText(longer).width <= width;
    if (fits || lines.length === mostLines) lines[lines.length - 1] = longer;
    else lines.push(setting);
  }
  return lines.map((text) => ({ text, font: SETTINGS_FONT }));
}

/** @type {(side: Element) => Line[]} */
export function codeLines(side) {
  const lines = [...side.querySelectorAll('code > *')].map((line) => {
    const isMarked = line.matches('mark');
    return { text: line.textContent ?? '', font: isMarked ? `700 ${CODE_FONT}` : CODE_FONT, isMarked };
  });
  if (lines.length <= MOST_CODE_LINES) return lines;
  // Of a long listing, the part around its first marked line is shown.
  const marked = lines.findIndex(({ isMarked }) => isMarked);
  const first = clamp(marked - MOST_CODE_LINES / 2, 0, lines.length - MOST_CODE_LINES);
  const ellipsis = { text: '…', font: CODE_FONT };
  const end = first + MOST_CODE_LINES;
  return [
    ...(first > 0 ? [ellipsis] : []),
    ...lines.slice(first, end),
    ...(end < lines.length ? [ellipsis] : []),
  ];
}
