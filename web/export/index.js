// The reader's jump as a file of source code. A new target is one file and one row.
import { refuse } from '../engine/problem.js';
import { flatten } from './lines.js';
import { planLoop } from './loop.js';
import { c } from './targets/c.js';
import { godot } from './targets/godot.js';
import { javascript } from './targets/javascript.js';
import { lua } from './targets/lua.js';
import { unityController } from './targets/unity-controller.js';
import { unityRigidbody } from './targets/unity-rigidbody.js';

/** @typedef {typeof import('../text/en/code.js').code} Words */
/** @typedef {import('./syntax.js').Syntax} Syntax */
/** @typedef {import('./loop.js').Loop & { syntax: Syntax, words: Words }} Draft all that a file is written from */

/**
 * @typedef {object} Target
 * @property {string} label
 * @property {string} filename
 * @property {Syntax} syntax
 * @property {import('./loop.js').Clock} clock
 * @property {(draft: Draft) => import('./lines.js').Lines} write
 */

/**
 * @typedef {object} Export
 * @property {string} filename
 * @property {string} text
 * @property {import('./loop.js').Runs} runs the core options that the code performs
 * @property {string[]} ignored the options that it cannot honour
 */

/** @type {Record<string, Target>} */
const TARGETS = {
  'unity-controller': unityController,
  'unity-rigidbody': unityRigidbody,
  godot,
  c,
  javascript,
  lua,
};

export const targets = Object.entries(TARGETS).map(([id, { label }]) => ({ id, label }));

/**
 * @param {string} targetId
 * @param {import('./loop.js').Request} request
 * @param {Words} words one language's comments
 * @returns {Export}
 */
export function exportCode(targetId, request, words) {
  if (!Object.hasOwn(TARGETS, targetId)) {
    refuse({ code: 'notChoice', option: 'target', value: targetId, allowed: Object.keys(TARGETS) });
  }
  const { filename, syntax, clock, write } = TARGETS[targetId];
  const loop = planLoop(request, clock);
  const text = `${flatten(write({ ...loop, syntax, words })).join('\n')}\n`;
  return { filename, text, runs: loop.runs, ignored: loop.ignored };
}
