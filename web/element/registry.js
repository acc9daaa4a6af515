// The figures that the element can show. Each script adds its own.

/** @typedef {import('../figures/view.js').Words} Words */

/**
 * @typedef {object} Entry
 * @property {import('../figures/view.js').Figure} figure
 * @property {Record<string, Words>} words by language
 * @property {Record<string, import('../text/word-problem.js').Words>} problems by language
 * @property {() => Promise<void>} start its script's WebAssembly
 */

/** @type {Map<string, Entry>} */
export const entries = new Map();

/** Connected elements, told when figures are added. @type {Set<() => void>} */
export const listeners = new Set();

/** @param {Record<string, Entry>} added a name that is known already keeps its figure */
export function register(added) {
  for (const [name, entry] of Object.entries(added)) if (!entries.has(name)) entries.set(name, entry);
  for (const listener of listeners) listener();
}
