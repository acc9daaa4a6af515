// Turns a PICO-8 cartridge into plain Lua, line for line. Its numbers become doubles, not 16.16 fixed point.

/** In PICO-8, each of these glyphs is a constant that holds its button's number. */
const BUTTON_GLYPHS = ['⬅', '➡', '⬆', '⬇', '🅾', '❎'];
const BUTTON = new RegExp(`(${BUTTON_GLYPHS.join('|')})\ufe0f?`, 'gu');

const STRING_OR_COMMENT = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|--\[\[[^]*?\]\]|(?:--|\/\/).*/g;

const TARGET = String.raw`[a-z_](?:[\w.]|\[[^\]]*\])*`;
const KEYWORD = String.raw`\b(?:end|else|elseif|if|return|local)\b`;

/** A name that follows a whole operand, with no operator between them, starts a new statement. */
const NEXT_STATEMENT = String.raw`(?<=[\w)\]])(?<!\b(?:and|or|not))\s+(?!and\b|or\b)[a-z_]`;

/** Matches `target += value`. The value ends with its line, its block, or the start of the next statement. */
const COMPOUND_ASSIGNMENT = new RegExp(
  String.raw`(${TARGET})\s*([-+*/%^]|\.\.)=(.+?)(?=${KEYWORD}|${NEXT_STATEMENT}|;|$)`,
  'gi',
);

/** A cartridge runs at 60 frames a second if it has `_update60`, and otherwise at 30. */
export const pico8Rate = (source) => (/\b_update60\b/.test(source) ? 60 : 30);

/** Gives the index just past the bracket that closes the one at `start`. */
function endOfBrackets(line, start) {
  let depth = 0;
  for (let index = start; index < line.length; index++) {
    if (line[index] === '(') depth++;
    if (line[index] === ')' && --depth === 0) return index + 1;
  }
  return line.length;
}

/** Expands `if (condition) statement`, which needs neither `then` nor `end` when it is on one line. */
function expandShortIf(line) {
  const opening = /\bif\s*\(/.exec(line);
  if (!opening) return line;
  const split = endOfBrackets(line, opening.index + opening[0].length - 1);
  const rest = line.slice(split);
  const isShort = /^\s*(?!and\b|or\b|then\b)[a-z_]/i.test(rest);
  return isShort ? `${line.slice(0, split)} then ${expandShortIf(rest)} end` : line;
}

const expandLine = (line) =>
  expandShortIf(line.replaceAll('!=', '~=')).replace(COMPOUND_ASSIGNMENT, '$1 = $1 $2 ($3) ');

export function cartridgeAsLua(cartridge) {
  const lineEndsOf = (text) => text.replace(/[^\n]/g, '');
  return cartridge
    .replace(/^[^]*?^__lua__/m, lineEndsOf)
    .replace(/^__[a-z]+__\s*$[^]*/m, '')
    .replace(STRING_OR_COMMENT, (text, string) => string ?? lineEndsOf(text))
    .replace(BUTTON, (_, glyph) => BUTTON_GLYPHS.indexOf(glyph))
    .split(/\r?\n/)
    .map(expandLine)
    .join('\n');
}
