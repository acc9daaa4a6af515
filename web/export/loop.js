// From the options asked for to the loop that an export runs, and what it has to leave out.
import { asNumber, asObject, checkName, encode } from '../engine/arguments.js';
import { JUMP_OPTIONS, NOT_MIN } from '../engine/generated/layout.js';
import { refuse } from '../engine/problem.js';

/** @typedef {import('../engine/index.js').JumpOptions} JumpOptions */
/** @typedef {JumpOptions & { speed: number, gravity: number, fps: number, forward: number }} Runs */

/**
 * @typedef {object} Request
 * @property {JumpOptions} options in seconds, with `speed`, `gravity` and `fps`
 * @property {'m' | 'px'} unit
 * @property {boolean} [doubleJump]
 * @property {boolean} [shortHop]
 */

/**
 * @typedef {object} Loop
 * @property {Runs} runs less the options that only repeat their default
 * @property {string[]} ignored
 * @property {number} [stepRate] fixed steps a second; without it, each frame is a step
 * @property {'m' | 'px'} unit
 * @property {boolean} doubleJump
 * @property {boolean} shortHop
 */

/** @typedef {'frames' | 'ticks' | 'whole-ticks'} Clock what steps the code: frames, or an engine's physics */

const REQUIRED = ['speed', 'gravity', 'fps'];
const EVERY_EXPORT = [
  ...REQUIRED,
  ...['integrator', 'launchGravity', 'mistake', 'roundSpeed', 'fixedStep'],
  ...['forward', 'drag', 'maxFall', 'fallGravity'],
];
/** The integrators that step.js can write. Verlet stands in for any other. */
const WRITTEN = ['explicit-euler', 'semi-implicit-euler', 'velocity-verlet'];
const DOUBLE_JUMP = ['secondJumpAt', 'secondJumpSpeed', 'secondJumpMode'];
const SHORT_HOP = ['releaseAt', 'releaseCut'];
const UNSIGNED = ['speed', 'gravity', 'secondJumpSpeed'];
const DIVISORS = ['fps', 'fixedStep'];
const TIMES = ['fixedStep', 'secondJumpAt', 'releaseAt'];

/** @type {(value: number) => number} Seven digits are what a 32-bit float holds. */
const printable = (value) => Number(value.toPrecision(7));

/**
 * An option's value as the code holds it. Only finite numbers and known choices get this far.
 * @param {string} option
 * @param {unknown} value
 */
function written(option, value) {
  const number = encode(option, value, JUMP_OPTIONS[option]);
  if (!Number.isFinite(number)) refuse({ code: 'finite', option, value });
  if (DIVISORS.includes(option) && number <= 0) {
    refuse({ code: 'outOfRange', option, value, min: 0, max: Infinity, rule: NOT_MIN });
  }
  if (typeof value !== 'number' || TIMES.includes(option)) return value;
  return printable(UNSIGNED.includes(option) ? Math.abs(value) : value);
}

/** @type {(option: string, value: unknown) => boolean} */
const isDefault = (option, value) =>
  value === undefined || (!JUMP_OPTIONS[option]?.group && value === JUMP_OPTIONS[option]?.fallback);

/**
 * @param {Request} request
 * @param {Clock} clock
 * @returns {Loop}
 */
export function planLoop({ options, unit, doubleJump = false, shortHop = false }, clock) {
  const asked = asObject('options', options);
  for (const option of REQUIRED) asNumber(option, asked[option]);
  if (unit !== 'm' && unit !== 'px') {
    refuse({ code: 'notChoice', option: 'unit', value: unit, allowed: ['m', 'px'] });
  }

  const honoured = [...EVERY_EXPORT, ...(doubleJump ? DOUBLE_JUMP : []), ...(shortHop ? SHORT_HOP : [])];
  const given = Object.keys(asked).filter((option) => !isDefault(option, asked[option]));
  for (const option of given) checkName(option, asked[option], JUMP_OPTIONS);
  const ignored = given.filter((option) => !honoured.includes(option));
  const kept = given.filter((option) => honoured.includes(option));
  const runs = /** @type {Runs} */ (
    Object.fromEntries(kept.map((option) => [option, written(option, asked[option])]))
  );

  // The core's default is a walking pace in metres, and would be a crawl in pixels.
  runs.forward ??= asked.forward ?? (unit === 'm' ? JUMP_OPTIONS.forward.fallback : 0);
  if (runs.integrator && !WRITTEN.includes(runs.integrator)) {
    runs.integrator = 'velocity-verlet';
    ignored.push('integrator');
  }

  const loop = { runs, ignored, unit, doubleJump, shortHop };
  if (clock === 'frames' && !runs.fixedStep) return loop;
  const rate = runs.fixedStep ? printable(1 / runs.fixedStep) : runs.fps;
  const stepRate = clock === 'whole-ticks' ? Math.max(1, Math.round(rate)) : rate;
  if (stepRate !== rate) ignored.push(runs.fixedStep ? 'fixedStep' : 'fps');
  runs.fixedStep = 1 / stepRate;
  return { ...loop, stepRate };
}
