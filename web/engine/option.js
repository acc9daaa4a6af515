// The type of a row of the option table. The rows are in c/src/options/option_table.c, and the build
// copies them to generated/layout.js.

/**
 * @typedef {object} Option
 * @property {number} offset Where the option lies in its C struct, in bytes.
 * @property {'number' | 'switch' | 'choice' | 'list'} kind
 * @property {string} unit A symbol such as "m/s", or "" for none. "m" is any length, and "s" any time.
 * @property {number | string | boolean} [defaultValue]
 * @property {string[]} [choices]
 * @property {number} [group] The options of one group are alternatives, so only one may be given.
 * @property {string} [needs] An option that must be given with this one.
 * @property {string} [excludes] An option of another group that may not be given with this one.
 * @property {boolean} [signIgnored] Only the size of the value counts.
 * @property {boolean} [canBeOff] Leaving it unset turns its rule off. In text, that is written "off".
 * @property {boolean} [isTimestep] It sets the length of a step, so text may give a time or a frame rate.
 */

export {};
