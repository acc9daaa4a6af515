// Makes a <jump-arc> element show a figure as a writer has set it up.
import { customPropertyOf, OWN_PROPERTIES } from '../element/host-style.js';

/**
 * @typedef {object} Outfit
 * @property {Record<string, string>} attributes
 * @property {Record<string, string>} [properties] The CSS properties, by their whole names.
 * @property {string} [caption]
 */

export const CUSTOM_PROPERTIES = Object.keys(OWN_PROPERTIES).map(customPropertyOf);

/**
 * What the element had before and the outfit lacks is taken off.
 * @type {(element: HTMLElement, outfit: Outfit) => void}
 */
export function dress(element, { attributes, properties = {}, caption = '' }) {
  for (const name of element.getAttributeNames()) {
    if (name !== 'style' && !Object.hasOwn(attributes, name)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  for (const name of CUSTOM_PROPERTIES) element.style.setProperty(name, properties[name] ?? '');
  const words = Object.assign(document.createElement('span'), { slot: 'caption', textContent: caption });
  element.replaceChildren(...(caption ? [words] : []));
}
