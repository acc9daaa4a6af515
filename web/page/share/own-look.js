// What a writer has typed to make a figure their own, and what that gives in a snippet.
import { customPropertyOf, OWN_PROPERTIES } from '../../element/host-style.js';

/** @typedef {keyof typeof OWN_PROPERTIES} Property */

export const PROPERTIES = /** @type {Property[]} */ (Object.keys(OWN_PROPERTIES));

/** A picture of the character may have this many bytes, and is scaled down to this many pixels of height. */
export const LARGEST_SPRITE = 10 * 2 ** 20;
const SPRITE_HEIGHT = 96;

/**
 * A value may be copied from a style sheet with its name, or from a colour picker without its "#".
 * @type {(property: Property, typed: string) => string}
 */
function asCss(property, typed) {
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\u2018\u2019]/g, "'")
    .replace(/[\u201c\u201d]/g, '"')
    .replace(/^\s*[\w-]+\s*:|;\s*$/g, '')
    .trim();
  const { kind } = OWN_PROPERTIES[property];
  if (kind === 'colour') return text.replace(/^(?:[\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i, '#$&');
  if (kind === 'length') return text.replace(/^([\d.]+) ?(?:px)?$/, '$1px');
  // A name with a number in it, such as Press Start 2P, needs quotes.
  return text.replace(/(?<=^|,)\s*([^,"'()]*\s\d[^,"'()]*?)\s*(?=,|$)/g, '"$1"');
}

/**
 * @param {Partial<Record<Property, string>>} typed
 * @returns {{ properties: Record<string, string>, invalid: Property[] }} the valid ones go by their whole names
 */
export function readProperties(typed) {
  const given = PROPERTIES.map((name) => ({ name, value: asCss(name, typed[name] ?? '') })).filter(
    ({ value }) => value,
  );
  const valid = given.filter(({ name, value }) => CSS.supports(OWN_PROPERTIES[name].real, value));
  return {
    properties: Object.fromEntries(valid.map(({ name, value }) => [customPropertyOf(name), value])),
    invalid: given.filter((each) => !valid.includes(each)).map(({ name }) => name),
  };
}

/**
 * A picture file as an address that holds it, so that the snippet needs no file beside it.
 * @param {File} file
 * @returns {Promise<string>} rejected if the file is no picture
 */
export async function spriteAddressOf(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  // An SVG may have no size of its own.
  const [width, height] = [image.naturalWidth || SPRITE_HEIGHT, image.naturalHeight || SPRITE_HEIGHT];
  const scale = Math.min(1, SPRITE_HEIGHT / height, (2 * SPRITE_HEIGHT) / width);
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL();
}
