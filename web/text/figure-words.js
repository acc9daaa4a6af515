// Gathers one figure's words from the parts that hold them.
import { LANGUAGES } from './language-tag.js';

/** @typedef {Record<string, string>} Words */

/**
 * A part of web/text. In each language it has words under each figure's name, and may have `shared` ones.
 * @typedef {Record<string, Record<string, Words>>} Part
 */

/**
 * One figure's words, by language. Its own words win over shared ones.
 * @param {string} figure
 * @param {Part[]} parts
 * @returns {Record<string, Words>}
 */
export function wordsFor(figure, parts) {
  /** @param {string} language */
  const wordsIn = (language) => {
    const shared = parts.map((part) => part[language].shared);
    const own = parts.map((part) => part[language][figure]);
    return Object.assign({}, ...shared, ...own);
  };
  return Object.fromEntries(LANGUAGES.map((language) => [language, wordsIn(language)]));
}
