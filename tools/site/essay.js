// Merges the essays of all languages into one page, around one set of figures.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TEXT_COLOURS } from '../../web/drawing/palette.js';
import { descriptionOf } from '../../web/element/description.js';
import { load } from '../../web/engine/index.js';
import { figures } from '../../web/figures/index.js';
import { viewOf } from '../../web/figures/shared/view.js';
import { escapeHtml } from '../../web/text/escape-html.js';
import { wordsFor } from '../../web/text/figure-words.js';
import { LANGUAGES } from '../../web/text/language-tag.js';
import * as text from '../../web/text/languages.js';
import { Failure } from '../failure.js';
import { ROOT } from '../root.js';

/** @typedef {import('../../web/text/language-tag.js').Language} Language */

/** This matches the markup that all languages share. Their prose stands between these tags. */
const SKELETON =
  /(<section id="[\w-]+">|<\/section>|<jump-arc figure="[\w-]+"><\/jump-arc>|<div id="\w+"><\/div>)/;

/** A number and its unit, which stay on one line. */
const MEASURE = /(\{\w+\}|[\d.]*\d) (\{m\}|(m|s|fps)\b)(\/s)?/g;

const COLOURED = new RegExp(`<(${TEXT_COLOURS.join('|')})>(.*?)</\\1>`, 'gs');

/** @type {(markup: (language: Language) => string, tag?: string) => string} */
export const inEachLanguage = (markup, tag = 'div') =>
  LANGUAGES.map((code) => `<${tag} lang="${code}" data-lang>${markup(code)}</${tag}>`).join('');

/**
 * A figure at its defaults.
 * @type {(name: string, language: Language) => import('../../web/figures/shared/view.js').View}
 */
function firstView(name, language) {
  const { defaults: settings, compute } = figures[name];
  return viewOf(
    figures[name],
    { settings, result: compute(settings) },
    wordsFor(name, [text.element, text.figures, text.scripted])[language],
  );
}

/** @type {(markup: string, section: string, language: Language) => string} */
function prose(markup, section, language) {
  const facts = section in figures ? firstView(section, language).facts : {};
  return markup
    .replace(MEASURE, '<span class="measure">$&</span>')
    .replace(/\{(\w+)\}/g, (_, fact) => {
      if (!(fact in facts))
        throw new Failure(`The ${language} essay uses {${fact}}, which "${section}" does not have.`);
      return `<span data-fact="${fact}">${escapeHtml(facts[fact])}</span>`;
    })
    .replace(COLOURED, '<b class="$1">$2</b>')
    .replace(/<h2>(.*?)<\/h2>/, `<h2><a href="#${section}">$1</a></h2>`);
}

/**
 * Without scripts, a figure is its caption and its readout.
 * @type {(name: string, language: Language) => string}
 */
const fallback = (name, language) => escapeHtml(descriptionOf(figures[name], firstView(name, language)));

/**
 * A list of sections for each part of the essay.
 * @type {(pieces: string[], language: Language) => string} `pieces` is an essay, split at its skeleton
 */
function contents(pieces, language) {
  /** @type {Record<string, string>} */
  const names = text.page[language].parts;
  /** @type {{ name: string, items: string[] }[]} */
  const parts = [];
  for (const [i, piece] of pieces.entries()) {
    const [, id] = /^<section id="(.*)">$/.exec(piece) ?? [];
    if (!id) continue;
    if (id in names) parts.push({ name: names[id], items: [] });
    const [, title] = /<h[12]>(.*?)<\/h[12]>/.exec(pieces[i + 1]) ?? [];
    parts[parts.length - 1].items.push(`<li><a href="#${id}">${title}</a></li>`);
  }
  const lists = parts.map(({ name, items }) => `<div><h3>${name}</h3><ol>${items.join('')}</ol></div>`);
  return `<div class="parts">${lists.join('')}</div>`;
}

/** @returns {Promise<string>} the sections */
export async function essayMarkup() {
  await load();
  const read = (/** @type {Language} */ code) =>
    readFileSync(join(ROOT, 'web', 'text', code, 'essay.html'), 'utf8').split(SKELETON);
  const essays = Object.fromEntries(LANGUAGES.map((code) => [code, read(code)]));
  const outline = (/** @type {string[]} */ parts) =>
    parts.map((part, i) => (i % 2 ? part : !part.trim())).join();
  for (const code of LANGUAGES) {
    if (outline(essays[code]) !== outline(essays.en)) {
      throw new Failure(
        `The ${code} essay must have the English one's sections and figures, in the same order.`,
      );
    }
  }

  let section = '';
  const merge = (/** @type {string} */ part, /** @type {number} */ i) => {
    const [, tag, name] = (i % 2 && /^<([\w-]+) \w+="(.*?)"/.exec(part)) || [];
    if (tag === 'section') return `<section id="${(section = name)}" tabindex="-1">`;
    if (tag === 'jump-arc') {
      return `<jump-arc figure="${name}">${inEachLanguage((code) => fallback(name, code), 'p')}</jump-arc>`;
    }
    if (name === 'contents') {
      const list = (/** @type {Language} */ code) =>
        `<h2>${text.page[code].contents}</h2>${contents(essays[code], code)}`;
      return `<nav>${inEachLanguage(list)}</nav>`;
    }
    if (tag === 'div')
      return `<div id="${name}">${inEachLanguage((code) => text.page[code].needsScripts, 'p')}</div>`;
    if (i % 2 || !part.trim()) return part;
    return `<div class="prose">${inEachLanguage((code) => prose(essays[code][i], section, code))}</div>`;
  };
  return essays.en.map(merge).join('');
}
