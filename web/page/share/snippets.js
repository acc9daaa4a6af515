// The text that a writer pastes or saves. Whatever goes into it stays text.
import { writeLink } from '../../settings/link.js';
import { BACKDROP } from './backdrop.js';

/**
 * One figure, as it is to be shown elsewhere.
 * @typedef {object} Shared
 * @property {Record<string, string>} attributes `figure` and `lang` among them
 * @property {string} title
 * @property {string} description
 */

/** @typedef {import('./hosts.js').Host} Host */

/** In pixels. velog gives a frame this height, and every figure fits it. */
const FRAME_HEIGHT = 430;

/** @type {Record<string, string>} */
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Braces too, which site generators read as code. @param {string} text */
const escape = (text) => text.replace(/[&<>"{}]/g, (char) => ENTITIES[char] ?? `&#${char.charCodeAt(0)};`);

/** @param {Record<string, string>} attributes */
const written = (attributes) =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}="${escape(value)}"`)
    .join(' ');

/** @param {Shared} shared */
export const scriptName = ({ attributes }) =>
  attributes.figure === 'compare' ? 'jump-arc-compare.js' : 'jump-arc.js';

/** @type {(shared: Shared, ending: string) => string} */
export const fileName = ({ attributes }, ending) => `jump-arc-${attributes.figure}.${ending}`;

/** What follows "#" in the address of embed.html. @param {Shared} shared */
export const figureLink = ({ attributes }) =>
  writeLink({ section: '', values: new Map(Object.entries(attributes)) });

/**
 * The opening tag has a line to itself, which is how Markdown knows a block of HTML.
 * @type {(shared: Shared, more?: Record<string, string>) => string}
 */
const element = ({ attributes, description }, more) =>
  `<jump-arc ${written({ ...attributes, ...more })}>\n  ${escape(description)}\n</jump-arc>`;

/**
 * HTML ends a script at "</script" and runs on after "<!--". Markdown ends it at the other three too.
 * @param {string} script
 */
const inlined = (script) =>
  `<script>${script.trim().replace(/<(?=!--|\/(script|style|pre|textarea))/gi, '\\x3C')}</script>`;

/** @type {(shared: Shared, address: string) => string} */
export const scriptSnippet = (shared, address) =>
  `<script defer ${written({ src: address })}></script>\n${element(shared)}`;

/** @type {(script: string, host?: Host) => string} */
function inlinedFor(script, host) {
  if (host === 'jekyll') return `{% raw %}\n${inlined(script)}\n{% endraw %}`;
  if (host !== 'hugo') return inlined(script);
  // `hugo --minify` breaks the script as code, and leaves it alone as a string.
  const text = JSON.stringify(script);
  return inlined(`document.head.appendChild(document.createElement('script')).text = ${text};`);
}

/**
 * The element comes first, so that the writer can see and edit it.
 * @type {(shared: Shared, script: string, host?: Host) => string}
 */
export const inlineSnippet = (shared, script, host) => `${element(shared)}\n\n${inlinedFor(script, host)}`;

/** @type {(shared: Shared, src: string, host?: Host) => string} */
export function frameSnippet({ title }, src, host) {
  const attributes = written({ src, title, width: '100%', height: `${FRAME_HEIGHT}`, loading: 'lazy' });
  return `<iframe ${attributes} style=${host === 'mdx' ? '{{ border: 0 }}' : '"border: 0"'}></iframe>`;
}

/** The body of a page whose window is all that the figure gets. @type {(shared: Shared, script: string) => string} */
export const fittedSnippet = (shared, script) =>
  `${element(shared, { height: 'fit' })}\n\n${inlined(script)}`;

/** @type {(shared: Shared, script: string) => string} */
export const wholePage = (shared, script) => `<!doctype html>
<html ${written({ lang: shared.attributes.lang })}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(shared.title)}</title>
<link rel="icon" href="data:,">
<style>
${BACKDROP}
</style>
</head>
<body>
<main>
${fittedSnippet(shared, script)}
</main>
</body>
</html>
`;

/** @type {(alt: string, file: string, link?: string) => string} */
export function markdownImage(alt, file, link) {
  const image = `![${alt.replace(/[\\[\]<>&*_`{}]/g, '\\$&')}](${file})`;
  return link ? `[${image}](${link.replace(/\(/g, '%28').replace(/\)/g, '%29')})` : image;
}
