// Choosing one of our languages from tags such as "ko-KR".
import { problems } from './languages.js';

/** @typedef {keyof typeof problems} Language */

export const LANGUAGES = /** @type {Language[]} */ (Object.keys(problems));

/**
 * The language that a tag names, if there are words for it.
 * @param {string} tag in any case, with or without a region
 */
export function languageOf(tag) {
  const [code] = tag.trim().toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language === code);
}

/**
 * The first of `tags` that there are words for, or else English.
 * @param {readonly string[]} tags
 * @returns {Language}
 */
export const firstLanguage = (tags) => tags.map(languageOf).find(Boolean) ?? 'en';
