// The text after "#" in a link: a section, and name=value pairs, joined by "&".

/** In characters. Browsers and chat programs start to cut links near this length. */
export const LONGEST_LINK = 8000;

/**
 * @typedef {object} Link
 * @property {string} section empty if there is none
 * @property {Map<string, string>} values
 */

/**
 * What a link can hold as it is stays readable: 1/60, 0.016;0.033.
 * @param {string} text
 */
const encode = (text) =>
  // A lone half of a surrogate pair has no encoding.
  encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd')).replace(/%(2F|3B|2C|3A)/g, decodeURIComponent);

/** @param {Link} link */
export const writeLink = ({ section, values }) =>
  [section && encode(section), ...[...values].map((pair) => pair.map(encode).join('='))]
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
