// The text of an image: its title, and under its picture the values of the controls and the figure's code.
import { clamp } from '../../drawing/clamp.js';
import { share } from '../../text/languages.js';
import { language } from '../language.js';

/** @typedef {{ width: number, family: string, mostLines?: number }} Room */
/** @typedef {{ text: string, font: string, isMarked?: boolean }} Line */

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
 * Joins pieces of text into lines that fit.
 * @type {(pieces: string[], separator: string, font: string, context: CanvasRenderingContext2D, room: Room) => Line[]}
 */
function wrapped(pieces, separator, font, context, { width, mostLines }) {
  /** @type {string[]} */
  const lines = [];
  context.font = font;
  for (const piece of pieces) {
    const longer = `${lines.at(-1)}${separator}${piece}`;
    const fits = lines.length > 0 && context.measureText(longer).width <= width;
    if (fits || lines.length === mostLines) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((text) => ({ text, font }));
}

/** @type {(title: string, context: CanvasRenderingContext2D, room: Room) => Line[]} */
export const titleLines = (title, context, room) =>
  wrapped(title.split(' '), ' ', `600 17px ${room.family}`, context, room);

/**
 * The values of a figure's controls, several to a line.
 * @type {(side: Element, context: CanvasRenderingContext2D, room: Room) => Line[]} `side` holds the controls
 */
export function settingLines(side, context, room) {
  const inputs = side.querySelectorAll('[type=range], [type=checkbox], [type=radio]:checked');
  const settings = /** @type {HTMLInputElement[]} */ ([...inputs]).map(settingOf);
  return wrapped(settings, SEPARATOR, `12px ${room.family}`, context, room);
}

/** @type {(side: Element) => Line[]} */
export function codeLines(side) {
  const lines = [...side.querySelectorAll('code > *')].map((line) => {
    const isMarked = line.matches('mark');
    return {
      text: (line.textContent ?? '').replaceAll('\t', '    '),
      font: isMarked ? `700 ${CODE_FONT}` : CODE_FONT,
      isMarked,
    };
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
