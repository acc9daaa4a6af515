// The attributes that are no setting of the jump: those that shape the frame, and misspelt ones.
import { attributeOf, NAMES } from '../settings/table.js';

/** @typedef {import('../engine/problem.js').Problem} Problem */

export const THEMES = /** @type {const} */ (['auto', 'light', 'dark']);

/** @param {string} attribute */
const letters = (attribute) => attribute.replace(/[-_]/g, '');

const BY_LETTERS = new Map([...NAMES.keys()].map((attribute) => [letters(attribute), attribute]));

/**
 * @param {Element} element
 * @param {import('../figures/view.js').Figure} figure
 */
export function readLooks(element, figure) {
  /** @type {Problem[]} */
  const problems = [];
  const read = (/** @type {string} */ attribute) => element.getAttribute(attribute)?.trim().toLowerCase();
  /** @type {(option: string, value: string, allowed: readonly string[]) => boolean} */
  const isOneOf = (option, value, allowed) =>
    allowed.includes(value) || !problems.push({ code: 'notChoice', option, value, allowed });

  // Other attributes may be the host's own, but "jumpHeight" is a slip.
  for (const { name, value } of element.attributes) {
    const meant = BY_LETTERS.get(letters(name)) ?? name;
    if (meant !== name) problems.push({ code: 'unknown', option: name, value, allowed: [meant] });
  }

  const theme = read('theme') || 'auto';

  const names = [
    ...figure.controls.map(({ name }) => attributeOf(name)),
    ...(figure.duration ? ['time'] : []),
    ...(figure.code ? ['code'] : []),
  ];
  const listed = (read('controls') || 'all')
    .split(/[\s,]+/)
    .filter((name) => name && isOneOf('controls', name, [...names, 'all', 'none']));

  const height = read('height');
  const pixels = parseFloat(height ?? '');
  /** @type {Record<string, string>} */
  const variables = { height: 'auto', most: height === 'fit' ? '100vh' : 'none' };
  if (/^\d+ ?(px)?$/.test(height ?? '') && pixels >= 200) variables.height = `${pixels}px`;
  else if (height && height !== 'fit') problems.push({ code: 'notPixels', option: 'height', value: height });

  return {
    problems,
    variables,
    // A row of controls takes its height from the picture.
    inRow: height ? ((pixels || innerHeight) < 400 ? 1 : 2) : 3,
    theme: isOneOf('theme', theme, THEMES) && theme !== 'auto' ? theme : undefined,
    shows: (/** @type {string} */ name) =>
      !listed.length || listed.includes('all') || listed.includes(attributeOf(name)),
  };
}
