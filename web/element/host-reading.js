// All that a figure takes from its element and from the page around it. A reader's move changes none of this, so
// it is read once, and again only when the element or the page has changed.
import { firstLanguage } from '../text/language-tag.js';
import { readAppearance } from './appearance.js';
import { settingAttributesOf } from './attributes.js';
import { languageTags, readerOf } from './host-page.js';
import { readHostStyle } from './host-style.js';

/**
 * @typedef {object} Reading
 * @property {import('./host-style.js').HostStyle} style
 * @property {import('./appearance.js').Appearance} appearance
 * @property {import('../text/language-tag.js').Language} language
 * @property {import('../figures/shared/view.js').Reader} reader
 * @property {Record<string, string>} texts The writer's settings: those of the attributes, over those of the content.
 * @property {import('../figures/shared/figure.js').Content} content
 * @property {string} caption The text of the writer's own caption, if there is one.
 * @property {string} sprite The address of the writer's own character, if there is one.
 */

/** @param {Element} host */
const captionOf = (host) =>
  [...host.querySelectorAll(':scope > [slot=caption]')]
    .map(({ textContent }) => textContent)
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();

/**
 * @param {HTMLElement} host
 * @param {Element} renderer
 * @param {import('../figures/shared/figure.js').Figure} figure
 * @param {boolean} isPrinting
 * @returns {Reading}
 */
export function readHost(host, renderer, figure, isPrinting) {
  const style = readHostStyle(renderer);
  const appearance = readAppearance(host, figure, style, isPrinting);
  const content = figure.readContent?.(host) ?? {};
  return {
    style,
    appearance,
    language: firstLanguage(languageTags(host)),
    reader: readerOf(appearance),
    texts: { ...content.settings, ...settingAttributesOf(host) },
    content,
    caption: captionOf(host),
    sprite: host.getAttribute('sprite')?.trim() ?? '',
  };
}
