// Reads the code that a writer has put into an element as <pre><code>, after their blog has had its way with it.
// A highlighter adds markup and line numbers. Markdown may take the code for prose. Where the code cannot be told
// for certain, there is a problem, and never a guess.
import { throwProblem } from '../../engine/problem.js';

/** What highlighters put beside the code: line numbers, buttons, labels, and what a diff shows as deleted. */
const DECORATION = [
  'button, svg, style, script, [slot], [hidden], [aria-hidden=true]',
  '[style*="user-select:none"], [style*="user-select: none"]',
  '.ln, .lnt, .lineno, .linenos, .line-number, .line-numbers-rows, .gutter, .rouge-gutter, .hljs-ln-numbers',
  '.react-syntax-highlighter-line-number, [class*=codeLineNumber]',
  '.ec-line.del, .ec-line del, .line.diff.remove, .token.deleted, .token.prefix',
].join();

/** Each of these holds whole lines. */
const LINES = 'div, tr, li, pre, .line, .code-line, .token-line';

/** Where this has become text, the element has swallowed the rest of the post. */
const END_TAG = '</jump-arc>';

/** The marks that Markdown has turned into these elements. */
const MARKS = { em: '*', strong: '**', code: '`', del: '~~' };

/** @type {Record<string, string>} */
const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"' };

/** What word processors and Markdown's "smart" punctuation make of plain characters. */
const PLAIN = /** @type {const} */ ([
  [/[\u2018\u2019]/g, "'"],
  [/[\u201c\u201d]/g, '"'],
  [/\u2013/g, '--'],
  [/\u2014/g, '---'],
  [/\u2026/g, '...'],
  [/[\u00a0\u2002\u2003]/g, ' '],
  [/[\u200b\ufeff]/g, ''],
]);

/**
 * The blocks that Markdown has read as a paragraph, from their first line on.
 * @type {WeakSet<Element>}
 */
const readAsProse = new WeakSet();

/**
 * @param {'markdownInCode' | 'tagInCode' | 'severalBlocks'} code
 * @returns {never}
 */
const refuse = (code) => throwProblem({ code, option: 'source' });

/**
 * Markdown wraps `<jump-arc><pre>` on one line in a paragraph. HTML ends a paragraph at a <pre>, which so lands
 * after it, and the paragraph's end tag then makes an empty one, after the block or in it. This puts the block back.
 * @param {Element} host
 */
function reclaimBlock(host) {
  const block =
    host.matches('p > :last-child') && !host.nextSibling && host.parentElement?.nextElementSibling;
  if (!block || !block.matches(':is(pre, :has(pre)):is(:has(+ p:empty), :has(p:empty))')) return;
  readAsProse.add(block);
  host.append(block);
}

/** @param {string} text */
const endLine = (text) => (text === '' || text.endsWith('\n') ? text : `${text}\n`);

/** @param {Node} node */
const hasLineEndAfter = ({ nextSibling }) => nextSibling?.nodeValue?.startsWith('\n');

/**
 * An unescaped `GetComponent<Rigidbody2D>()` has become an element, with its name in lower case. The name is
 * spelled as the rest of the code has it.
 * @type {(element: Element) => string}
 */
function typeArgumentOf(element) {
  const words = element.closest('jump-arc')?.textContent?.match(/\w+/g) ?? [];
  const spellings = words.filter((word) => word.toLowerCase() === element.localName);
  return `<${spellings.find((word) => /^[A-Z]/.test(word)) ?? element.localName}>`;
}

/**
 * Adds lines that Markdown has made a block of their own. It has taken off one indent, and escaped them again.
 * @type {(before: string, lines: string) => string}
 */
function withIndented(before, lines) {
  if (/<\/\w+>|&#/.test(lines)) refuse('markdownInCode');
  const indent = /^\t/m.test(before + lines) ? '\t' : '    ';
  const plain = lines.replace(/&(amp|lt|gt|quot);/g, (_, name) => ENTITIES[name]);
  return `${endLine(before)}\n${plain.replace(/^(?=.)/gm, indent)}`;
}

/**
 * Adds the code in a node to the text before it.
 * @type {(before: string, node: Node, isProse: boolean) => string}
 */
function withCode(before, node, isProse) {
  if (node instanceof Text) return before + node.data;
  if (!(node instanceof Element) || node.matches(DECORATION)) return before;
  /** @type {(start: string, inProse?: boolean) => string} */
  const withChildren = (start, inProse = isProse) =>
    [...node.childNodes].reduce((text, child) => withCode(text, child, inProse), start);

  // An unescaped "<" has started a tag, which has swallowed code as its attributes.
  const isUnknown = node instanceof HTMLUnknownElement;
  if (node.getAttributeNames().some((name) => isUnknown || !/^[\w:-]+$/.test(name))) refuse('tagInCode');
  if (isUnknown) return withChildren(before + typeArgumentOf(node));
  if (node.matches('br')) {
    const endsItsLine = !node.nextSibling && node.parentElement?.matches(LINES);
    return endsItsLine || hasLineEndAfter(node) ? before : `${before}\n`;
  }

  // After an empty line, Markdown makes paragraphs, headings of "#" comments, and blocks of indented lines.
  if (node.matches('p')) return node.hasChildNodes() ? withChildren(`${endLine(before)}\n`, true) : before;
  if (node.matches('h1, h2')) return withChildren(`${endLine(before)}# `, true);
  if (node.matches('pre pre:not(td *)')) return withIndented(before, withChildren('', false));
  if (node.matches('ul, hr, blockquote, img') || (isProse && node.matches('a'))) refuse('markdownInCode');
  // The block's own <code> comes first in the <pre>, and HTML opens it again in each paragraph.
  const isOwnCode = node.matches('code') && !node.previousSibling;
  if (isProse && node.localName in MARKS && !isOwnCode) {
    // Marks that lie across a highlighter's tags have been taken apart.
    if (node.matches('span > *, :has(span)')) refuse('markdownInCode');
    const inner = withChildren('');
    const isDunder = node.matches('strong') && /^\w+$/.test(inner) && !/[\w)\]]$/.test(before);
    const mark = isDunder ? '__' : MARKS[/** @type {keyof typeof MARKS} */ (node.localName)];
    return before + mark + inner + mark;
  }
  if (!node.matches(LINES)) return withChildren(before);
  const text = withChildren(endLine(before));
  const isEnded = text !== endLine(before) && text.endsWith('\n');
  return isEnded || hasLineEndAfter(node) ? text : `${text}\n`;
}

/**
 * Takes off the empty lines around the code, and the indentation that all of its lines have.
 * @param {string} code
 */
function trimmed(code) {
  const lines = code
    .replace(/^(?:[ \t]*\n)+/, '')
    .trimEnd()
    .split('\n');
  const indents = lines.filter((line) => line.trim()).map((line) => line.search(/\S/));
  const shared = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return lines.map((line) => line.slice(shared)).join('\n');
}

/**
 * Markdown strips the indentation in a paragraph. Python and GDScript mean something else without it.
 * @param {string} code
 */
const hasLostIndent = (code) =>
  /^(?:if|elif|else|for|while|def|func|class|match)\b.*:[ \t]*(?:#.*)?\n+\S/m.test(code);

/** A fenced block that is still text. Jekyll's Markdown does not look inside an element. */
const FENCED = /^[ \t]*(`{3,}|~{3,}).*\n([^]*?)^[ \t]*\1/m;

/**
 * The text of the element's code block, and whether Markdown has read any of it as prose.
 * @type {(host: Element) => { text: string, wasParsed: boolean } | undefined}
 */
function findCode(host) {
  reclaimBlock(host);
  const blocks = [...host.querySelectorAll(':is(pre, :scope > code):not(pre pre, [slot], [slot] *)')];
  // Some highlighters give the line numbers a <pre> of their own. A <code> of one line is part of a sentence.
  const [block, ...others] = blocks.filter(({ localName, textContent }) =>
    localName === 'pre' ? !/^\s*\d[\d\s]*$/.test(textContent ?? '') : textContent?.includes('\n'),
  );
  if (block) {
    // A fence with no empty line above it is only text, and Markdown has made a block of a part of the code.
    if ([...host.childNodes].some(({ nodeValue }) => /^\s*(```|~~~)/m.test(nodeValue ?? '')))
      refuse('markdownInCode');
    // A highlighter may give the same code once for each theme.
    if (others.some(({ textContent }) => textContent !== block.textContent)) refuse('severalBlocks');
    const isProse = [...host.children].some((child) => readAsProse.has(child));
    return { text: withCode('', block, isProse), wasParsed: isProse || block.querySelector('p') !== null };
  }
  if (!FENCED.test(host.textContent ?? '')) return undefined;
  const content = [...host.childNodes].reduce((text, node) => withCode(text, node, false), '');
  const text = content.includes(END_TAG) ? content : (FENCED.exec(content)?.[2] ?? '');
  return { text, wasParsed: false };
}

/**
 * @param {Element} host
 * @returns {string | undefined} nothing if the element has no code block
 */
export function codeBlockOf(host) {
  const found = findCode(host);
  if (!found) return undefined;
  const code = trimmed(PLAIN.reduce((plain, [fancy, char]) => plain.replace(fancy, char), found.text));
  if (code.includes(END_TAG) || (found.wasParsed && hasLostIndent(code))) refuse('markdownInCode');
  return code;
}
