// Every setting that a figure can have: the core's options, and those that only shape a figure.
import { JUMP_OPTIONS, SPRING_OPTIONS } from '../engine/generated/layout.js';

/** @typedef {Omit<import('../engine/generated/layout.js').Option, 'offset'> & { min?: number }} Row */
/** Values by name. `undefined` switches off what a figure has on by default. @typedef {Record<string, any>} Settings */

/** @type {Record<string, Row>} */
export const SETTINGS = {
  ...SPRING_OPTIONS,
  ...JUMP_OPTIONS,
  unit: { unit: 'choice', choices: ['m', 'px'] },
  time: { unit: 's', min: 0 },
  overlay: { unit: 'switch' },
  sinkSpeed: { unit: 'm/s' },
  line: { unit: '', min: 0 },
  lagSpike: { unit: 'switch' },
  body: { unit: 'choice', choices: ['controller', 'rigidbody'] },
  ledgeHeight: { unit: 'm' },
};

/**
 * A setting's name in markup and links. Writers who type `height` mean pixels.
 * @param {string} name
 */
export const attributeOf = (name) =>
  name === 'height' ? 'jump-height' : name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** @param {string} attribute */
export const propertyOf = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** Setting names by attribute. */
export const NAMES = new Map(Object.keys(SETTINGS).map((name) => [attributeOf(name), name]));

/**
 * Whether giving `name` takes the place of `other`.
 * @param {string} name
 * @param {string} other
 */
export function replaces(name, other) {
  const group = SETTINGS[name]?.group;
  if (other === 'angle') return name === 'height' || name === 'speed' || name === 'forward';
  if ((name === 'power' && other === 'forward') || (name === 'forward' && other === 'power')) return true;
  return !!group && group === SETTINGS[other]?.group;
}

/** @type {(settings: Settings, keep: (name: string) => boolean) => Settings} */
export const pick = (settings, keep) =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => keep(name)));

/** @type {(settings: Settings, name: string) => Settings} */
export const without = (settings, name) =>
  pick(settings, (other) => other !== name && !replaces(name, other));

/**
 * `over` on top of `base`. A setting replaces its whole "or" group there.
 * @type {(base: Settings, over: Settings) => Settings}
 */
export const merge = (base, over) => ({ ...Object.keys(over).reduce(without, base), ...over });

/**
 * The names whose values are not the same in both.
 * @type {(a: Settings, b: Settings) => string[]}
 */
export const differing = (a, b) =>
  Object.keys({ ...b, ...a }).filter((name) => String(a[name]) !== String(b[name]));

/** @type {(settings: Settings) => import('../engine/generated/layout.js').JumpOptions} */
export const jumpOptions = (settings) => pick(settings, (name) => name in JUMP_OPTIONS);
