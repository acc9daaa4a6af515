// dist/index.html: the essay, with its styles in it.
import { transformSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FONT, PALETTES } from '../../web/drawing/palette.js';
import { page } from '../../web/text/languages.js';
import { filesUnder } from '../files.js';
import { ROOT } from '../root.js';
import { escape, essayMarkup, LANGUAGES } from './essay.js';

const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'>" +
  `<path d='M1 15Q8-11 15 15' fill='none' stroke='${PALETTES.light.exact}' stroke-width='2'/>` +
  `<circle cx='8' cy='8' r='2.5' fill='${PALETTES.light.stepped}'/></svg>`;

/** @param {string} theme */
const colours = (theme) =>
  `:root{${Object.entries(PALETTES[theme])
    .map(([name, colour]) => `--${name}:${colour};`)
    .join('')}}`;

function styles() {
  // With scripts, `lang` picks the language. Without them, a radio button does.
  const languages = LANGUAGES.map(
    (code) =>
      `html:is([lang=${code}]:not(:has(.languages :checked)),:has(.languages [value=${code}]:checked))` +
      ` [data-lang]:not([lang=${code}]){display:none}`,
  );
  const css = [
    `:root{--font:${FONT}}${colours('light')}@media screen and (prefers-color-scheme:dark){${colours('dark')}}`,
    ...languages,
    ...filesUnder('web/page', /\.css$/).map((path) => readFileSync(join(ROOT, path), 'utf8')),
  ];
  return transformSync(css.join('\n'), { loader: 'css', minify: true }).code;
}

export async function indexPage() {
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
<title>${escape(page.en.title)}</title>
<meta name="description" content="${escape(page.en.description)}">
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${styles()}</style>
<script src="page.js"></script>
</head>
<body>
<header><span class="brand">Jump Arc</span><div class="languages">${buttons.join('')}<noscript>${radios.join('')}</noscript></div></header>
<main>
<div id="notice" role="alert"></div>
${await essayMarkup()}
</main>
</body>
</html>
`;
}
