// Every setting that a figure can have: the core's options, and those that only shape a figure.
import { JUMP_OPTIONS, SPRING_OPTIONS } from '../engine/generated/layout.js';

/**
 * A row of the core's option table, or one like it. The core checks the range of its own options, so
 * only the others have a `min`. A setting's `attribute` is its name in kebab case, unless it says otherwise.
 * @typedef {Omit<import('../engine/option.js').Option, 'offset'> & { min?: number, attribute?: string }} Definition
 */

/**
 * Values by setting name. `undefined` turns off what a figure has on by default.
 * @typedef {Record<string, any>} Settings
 */

/** @type {Record<string, Definition>} */
export const SETTINGS = {
  ...SPRING_OPTIONS,
  ...JUMP_OPTIONS,
  // Writers who type `height` mean the height of the element, in pixels.
  height: { ...JUMP_OPTIONS.height, attribute: 'jump-height' },
  unit: { kind: 'choice', unit: '', choices: ['m', 'px'] },
  time: { kind: 'number', unit: 's', min: 0 },
  overlay: { kind: 'switch', unit: '' },
  sinkSpeed: { kind: 'number', unit: 'm/s' },
  line: { kind: 'number', unit: '', min: 0 },
  lagSpike: { kind: 'switch', unit: '' },
  body: { kind: 'choice', unit: '', choices: ['controller', 'rigidbody'] },
  ledgeHeight: { kind: 'number', unit: 'm' },
};

/**
 * A setting's name in markup and links.
 * @param {string} name
 */
export const attributeOf = (name) =>
  SETTINGS[name]?.attribute ?? name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/**
 * The element's property for an attribute.
 * @param {string} attribute
 */
export const propertyOf = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** The name of each setting, by its attribute. */
export const SETTING_NAMES = new Map(Object.keys(SETTINGS).map((name) => [attributeOf(name), name]));
