// Source code as nested lists of lines. A part that is not needed is `false` or `undefined`, and prints nothing.

/** @typedef {string | false | undefined | LineList} Lines */
/** @typedef {{ [index: number]: Lines, length: number }} LineList */

const COMMENT_WIDTH = 84;

/** @type {(lines: Lines) => string[]} */
export function flatten(lines) {
  if (typeof lines === 'string') return [lines];
  return lines ? Array.from(lines).flatMap(flatten) : [];
}

/** @type {(margin: string, lines: Lines) => string[]} */
export const indent = (margin, lines) => flatten(lines).map((line) => line && margin + line);

/**
 * Puts a blank line between the parts that are not empty.
 * @param {Lines[]} parts
 */
export const paragraphs = (...parts) =>
  parts
    .map(flatten)
    .filter((part) => part.length > 0)
    .flatMap((part, index) => (index > 0 ? ['', ...part] : part));

/**
 * The columns that a text fills in an editor or a terminal, where a Hangul syllable fills two.
 * @param {string} text
 */
export const widthOf = (text) => text.length + (text.match(/\p{Script=Hangul}/gu)?.length ?? 0);

/**
 * Breaks a comment at its spaces.
 * @param {string} text
 */
export function wrap(text) {
  const [first, ...rest] = text.split(' ');
  const lines = [first];
  for (const word of rest) {
    const longer = `${lines.at(-1)} ${word}`;
    if (widthOf(longer) > COMMENT_WIDTH) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}
