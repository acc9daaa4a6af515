/** By language: the `shared` words, and each figure's own. @typedef {Record<string, Record<string, Record<string, string>>>} Pack */

/**
 * One figure's words in each language. Its own win over shared ones.
 * @param {string} figure
 * @param {Pack[]} packs
 * @returns {Record<string, Record<string, string>>}
 */
export const wordsFor = (figure, packs) =>
  Object.fromEntries(
    Object.keys(packs[0]).map((language) => [
      language,
      Object.assign({}, ...['shared', figure].flatMap((part) => packs.map((pack) => pack[language][part]))),
    ]),
  );
