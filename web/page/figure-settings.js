// Converts a figure's settings to and from the names and text that links and attributes use.
import { writeSetting } from '../settings/serialize.js';
import { attributeOf, SETTING_NAMES } from '../settings/definitions.js';
import { pick } from '../settings/merge.js';

/** @typedef {import('../element/jump-arc.js').JumpArcElement} JumpArcElement */

/**
 * @param {JumpArcElement} figure
 * @returns {Record<string, string>} the settings that are not its defaults, by attribute
 */
export const textOf = (figure) =>
  Object.fromEntries(
    Object.entries(figure.settings).map(([name, value]) => [attributeOf(name), writeSetting(value)]),
  );

/** @param {JumpArcElement} figure */
export const invalidAttributesOf = (figure) =>
  figure.problems.filter(({ stillApplies }) => !stillApplies).map(({ attribute }) => attribute);

/**
 * @param {JumpArcElement} figure one that has loaded
 * @param {Record<string, string>} values by attribute
 * @returns {string[]} the attributes that it could not use
 */
export function restoreFigure(figure, values) {
  figure.settings = pick(values, (attribute) => SETTING_NAMES.has(attribute));
  const invalid = invalidAttributesOf(figure);
  return Object.keys(values).filter(
    (attribute) => !SETTING_NAMES.has(attribute) || invalid.includes(attribute),
  );
}

/**
 * The figure's title, which is empty until it has loaded.
 * @param {JumpArcElement} figure
 */
export const titleOf = (figure) =>
  figure.shadowRoot?.querySelector('figure')?.getAttribute('aria-label') ?? '';
