// dist/index.html: the essay, with its styles in it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cssVariables, FONT, PALETTES, TEXT_COLOUR_RULES } from '../../web/drawing/palette.js';
import { escapeHtml } from '../../web/text/escape-html.js';
import { LANGUAGES } from '../../web/text/language-tag.js';
import { page } from '../../web/text/languages.js';
import { filesUnder } from '../files.js';
import { ROOT } from '../root.js';
import { minifyCss } from './bundle.js';
import { essayMarkup, inEachLanguage } from './essay.js';

const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'>" +
  `<path d='M1 15Q8-11 15 15' fill='none' stroke='${PALETTES.light.exact}' stroke-width='2'/>` +
  `<circle cx='8' cy='8' r='2.5' fill='${PALETTES.light.stepped}'/></svg>`;

/** @param {string} theme */
const colours = (theme) => `:root{${cssVariables(PALETTES[theme])}}`;

/**
 * Hides all languages but one.
 * @type {(chosen: (code: string) => string) => string}
 */
const oneLanguage = (chosen) =>
  LANGUAGES.map((code) => `${chosen(code)} [data-lang]:not([lang=${code}]){display:none}`).join('');

/**
 * Without scripts, a radio button picks the language. These rules are left out of the page with scripts,
 * where `:has` on the root would restyle the whole essay whenever a number in it changed.
 */
const NO_SCRIPT = `html[lang] [data-lang][lang]{display:revert}${oneLanguage((code) => `html[lang]:has([value=${code}]:checked)`)}`;

function styles() {
  const css = [
    `:root{--font:${FONT}}${colours('light')}@media screen and (prefers-color-scheme:dark){${colours('dark')}}`,
    TEXT_COLOUR_RULES,
    oneLanguage((code) => `html[lang=${code}]`),
    readFileSync(new URL(import.meta.resolve('prism-code-editor/layout.css')), 'utf8'),
    ...filesUnder('web/page', /\.css$/).map((path) => readFileSync(join(ROOT, path), 'utf8')),
  ];
  return minifyCss(css.join('\n'));
}

/**
 * What a chat or a forum shows for a posted link. They need the picture's whole address, which only the one who
 * publishes the page knows.
 */
function preview() {
  const site = process.env.JUMP_ARC_SITE?.replace(/\/?$/, '/');
  const properties = {
    'og:type': 'article',
    'og:title': page.en.title,
    'og:description': page.en.description,
    'og:image': site ? new URL('preview.png', site).href : 'preview.png',
    'og:image:alt': page.en.previewAlt,
  };
  return [
    ...Object.entries(properties).map(
      ([name, text]) => `<meta property="${name}" content="${escapeHtml(text)}">`,
    ),
    '<meta name="twitter:card" content="summary_large_image">',
  ].join('\n');
}

export async function indexPage() {
  const parts = /** @type {(keyof typeof page.en.parts)[]} */ (Object.keys(page.en.parts)).map(
    (id) => `<a class="to-${id}" href="#${id}">${inEachLanguage((code) => page[code].parts[id], 'span')}</a>`,
  );
  const buttons = LANGUAGES.map((code) => `<button lang="${code}">${page[code].name}</button>`);
  const radios = LANGUAGES.map(
    (code, i) =>
      `<label lang="${code}"><input type="radio" name="lang" value="${code}"${i ? '' : ' checked'}> ${page[code].name}</label>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(page.en.title)}</title>
<meta name="description" content="${escapeHtml(page.en.description)}">
${preview()}
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${styles()}</style>
<noscript><style>${NO_SCRIPT}</style></noscript>
<script src="first.js"></script>
</head>
<body>
<header><span class="brand">Jump Arc</span>${parts.join('')}<div class="languages">${buttons.join('')}<noscript>${radios.join('')}</noscript></div></header>
<main>
<div id="notice" role="alert"></div>
${await essayMarkup()}
</main>
</body>
</html>
`;
}
