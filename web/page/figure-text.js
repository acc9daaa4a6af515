// A figure's settings, to and from the names and text that links and attributes use.
import { writeSetting } from '../settings/spelling.js';
import { attributeOf, NAMES } from '../settings/table.js';

/** @typedef {import('../element/jump-arc.js').JumpArcElement} JumpArcElement */

/**
 * @param {JumpArcElement} figure
 * @returns {Record<string, string>} by attribute: the settings that are not its defaults
 */
export const textOf = (figure) =>
  Object.fromEntries(
    Object.entries(figure.settings).map(([name, value]) => [attributeOf(name), writeSetting(value)]),
  );

/**
 * @param {JumpArcElement} figure one that has loaded
 * @param {Record<string, string>} values by attribute
 * @returns {string[]} the attributes that it could not use
 */
export function restoreFigure(figure, values) {
  const known = Object.entries(values).filter(([attribute]) => NAMES.has(attribute));
  figure.settings = Object.fromEntries(known.map(([attribute, text]) => [NAMES.get(attribute), text]));
  const refused = figure.problems.map(({ attribute }) => attribute);
  return Object.keys(values).filter((attribute) => !NAMES.has(attribute) || refused.includes(attribute));
}

/** Empty until the figure has loaded. @param {JumpArcElement} figure */
export const titleOf = (figure) =>
  figure.shadowRoot?.querySelector('figure')?.getAttribute('aria-label') ?? '';
