// A figure's settings, to and from the names and text that links and attributes use.
import { writeSetting } from '../settings/spelling.js';
import { attributeOf, NAMES, pick } from '../settings/table.js';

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
  figure.settings = pick(values, (attribute) => NAMES.has(attribute));
  const refused = figure.problems.map(({ attribute }) => attribute);
  return Object.keys(values).filter((attribute) => !NAMES.has(attribute) || refused.includes(attribute));
}

/** Empty until the figure has loaded. @param {JumpArcElement} figure */
export const titleOf = (figure) =>
  figure.shadowRoot?.querySelector('figure')?.getAttribute('aria-label') ?? '';
