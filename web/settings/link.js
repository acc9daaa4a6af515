// The text after "#" in a link: a section, and name=value pairs, joined by "&".

/** In characters. Browsers and chat programs start to cut links near this length. */
export const LONGEST_LINK = 8000;

/**
 * @typedef {object} Link
 * @property {string} section empty if there is none
 * @property {Map<string, string>} values
 */

/** A lone half of a surrogate pair has no encoding. @param {string} text */
const encode = (text) => encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd'));

/** What a value can hold as it is stays readable: 1/60, 0.016;0.033. @param {string} value */
const encodeValue = (value) => encode(value).replace(/%(2F|3B|2C|3A)/g, decodeURIComponent);

/** @param {Link} link */
export const writeLink = ({ section, values }) =>
  [encode(section), ...[...values].map(([name, value]) => `${encode(name)}=${encodeValue(value)}`)]
    .filter(Boolean)
    .join('&');

/**
 * @param {string} hash with or without its "#"
 * @returns {Link & { damaged: string[], tooLong: boolean }} `damaged` holds the parts that were left out
 */
export function readLink(hash) {
  const text = hash.replace(/^#/, '');
  const tooLong = text.length > LONGEST_LINK;
  const parts = text.slice(0, LONGEST_LINK + 1).split(/&(?:amp;)?/);
  // Half a number is another number.
  if (tooLong) parts.pop();

  let section = '';
  const values = new Map();
  const damaged = [];
  for (const part of parts.filter(Boolean)) {
    try {
      const [name, value] = part.split(/=(.*)/s, 2).map(decodeURIComponent);
      if (value === undefined && !section) section = name;
      else if (value === undefined || !name || (values.get(name) ?? value) !== value) damaged.push(part);
      else values.set(name, value);
    } catch {
      damaged.push(part);
    }
  }
  return { section, values, damaged, tooLong };
}

/**
 * The language that a link asks for, if there are words for it.
 * @template {string} Code
 * @param {Link['values']} values
 * @param {Record<Code, unknown>} languages
 */
export function languageOf(values, languages) {
  const [code] = (values.get('lang') ?? '').toLowerCase().split(/[-_]/);
  return Object.hasOwn(languages, code) ? /** @type {Code} */ (code) : undefined;
}
