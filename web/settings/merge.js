// Combining and comparing sets of settings. Some settings are alternatives, such as `dt` and `fps`, so
// giving one has to remove the other.
import { JUMP_OPTIONS } from '../engine/generated/layout.js';
import { SETTINGS } from './definitions.js';

/** @typedef {import('./definitions.js').Settings} Settings */

/**
 * Whether the core takes only one of two different settings.
 * @type {(a: string, b: string) => boolean}
 */
function conflict(a, b) {
  const [first, second] = [SETTINGS[a], SETTINGS[b]];
  if (a === b || !first || !second) return false;
  const shareGroup = first.group !== undefined && first.group === second.group;
  return shareGroup || first.excludes === b || second.excludes === a;
}

/**
 * Whether giving `name` removes another setting: the two conflict, or `other` needs one that conflicts.
 * So `speed` removes `power`, and with it `angle`.
 * @type {(name: string, other: string) => boolean}
 */
export function replaces(name, other) {
  const needed = SETTINGS[other]?.needs;
  return conflict(name, other) || (needed !== undefined && conflict(name, needed));
}

/** @type {(settings: Settings, keep: (name: string) => boolean) => Settings} */
export const pick = (settings, keep) =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => keep(name)));

/**
 * The settings without `name`, and without those that it replaces.
 * @type {(settings: Settings, name: string) => Settings}
 */
export const without = (settings, name) =>
  pick(settings, (other) => other !== name && !replaces(name, other));

/**
 * Lays `over` on top of `base`.
 * @type {(base: Settings, over: Settings) => Settings}
 */
export const merge = (base, over) => ({ ...Object.keys(over).reduce(without, base), ...over });

/**
 * The names whose values are not the same in both.
 * @type {(a: Settings, b: Settings) => string[]}
 */
export const differing = (a, b) =>
  Object.keys({ ...b, ...a }).filter((name) => String(a[name]) !== String(b[name]));

/**
 * The settings that are options of the core's jump.
 * @type {(settings: Settings) => import('../engine/generated/layout.js').JumpOptions}
 */
export const jumpOptions = (settings) => pick(settings, (name) => name in JUMP_OPTIONS);
