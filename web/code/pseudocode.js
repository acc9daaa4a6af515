// The C-like notation in which the essay and the workbench show a step.
import { printJump } from './button.js';
import { flatten } from './source-text.js';
import { StepPrinter } from './step.js';
import { JAVASCRIPT } from './syntax.js';

/** @type {import('./syntax.js').Syntax} */
export const PSEUDOCODE = {
  ...JAVASCRIPT,
  max: 'max',
  min: 'min',
  constant: (name) => name,
  local: (_, name, value) => `${name} = ${value};`,
};

/** @type {import('./step.js').Notation} */
const NOTATION = {
  syntax: PSEUDOCODE,
  position: 'position',
  velocity: 'velocity',
  dt: 'dt',
  launching: 'jumped',
  signedGravity: true,
  guardsGravity: true,
  verlet: 'repeated-half',
};

/** @typedef {import('../engine/index.js').JumpOptions} JumpOptions */
/** @typedef {Partial<import('./step.js').Notation>} Changes */

/**
 * The line that launches a loop's jump.
 * @param {JumpOptions} options
 * @param {Changes} [changes] to the notation
 */
export const jumpLine = (options, changes) =>
  flatten(printJump(new StepPrinter(options, { ...NOTATION, ...changes })))[0];

/**
 * The lines that apply gravity and move.
 * @param {JumpOptions} options
 * @param {Changes} [changes] to the notation
 */
export function motionLines(options, changes) {
  const { before, move, after } = new StepPrinter(options, { ...NOTATION, ...changes }).motion();
  return flatten([before, move, after]);
}
