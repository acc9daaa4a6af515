// Validates a request for code, and works out the loop that the code will run and what it has to leave out.
import { asNumber, asObject, checkName, encode } from '../engine/arguments.js';
import { JUMP_OPTIONS, NOT_MIN } from '../engine/generated/layout.js';
import { throwProblem } from '../engine/problem.js';
import { rounded } from '../text/numbers.js';

/** @typedef {import('../engine/index.js').JumpOptions} JumpOptions */
/** @typedef {JumpOptions & { speed: number, gravity: number, fps: number, forward: number }} Runs */

/**
 * @typedef {object} Request
 * @property {JumpOptions} options They are in seconds, and must include `speed`, `gravity` and `fps`.
 * @property {'m' | 'px'} unit
 * @property {boolean} [doubleJump]
 * @property {boolean} [shortHop]
 */

/**
 * @typedef {object} Loop
 * @property {Runs} runs The options that the code performs, without those that only repeat their default.
 * @property {string[]} ignored
 * @property {number} [stepRate] The fixed steps in a second. Without it, each frame is one step.
 * @property {'m' | 'px'} unit
 * @property {boolean} doubleJump
 * @property {boolean} shortHop
 */

/**
 * What steps the code: each frame, an engine's physics ticks, or ticks whose rate must be a whole number.
 * @typedef {'frames' | 'ticks' | 'whole-ticks'} Clock
 */

const REQUIRED = ['speed', 'gravity', 'fps'];

/** The options that exported code can follow: always, with a double jump, and with a short hop. */
const ALWAYS = [
  ...REQUIRED,
  'integrator',
  'launchGravity',
  'mistake',
  'roundSpeed',
  'fixedStep',
  'forward',
  'drag',
  'maxFall',
  'fallGravity',
];
const DOUBLE_JUMP = ['secondJumpAt', 'secondJumpSpeed', 'secondJumpMode'];
const SHORT_HOP = ['releaseAt', 'releaseCut'];

/** The integrators that can be printed as code that runs. Verlet stands in for any other. */
const RUNNABLE = ['explicit-euler', 'semi-implicit-euler', 'velocity-verlet'];

/** Numbers are printed with as many digits as a 32-bit float holds. */
export const PRINTED_DIGITS = 7;

/**
 * An option's value as the code holds it. Only finite numbers and known choices get this far.
 * @param {string} option
 * @param {unknown} value
 */
function written(option, value) {
  const row = JUMP_OPTIONS[option];
  const number = encode(option, value, row);
  if (!Number.isFinite(number)) throwProblem({ code: 'finite', option, value });
  if (row.isTimestep && number <= 0) {
    throwProblem({ code: 'outOfRange', option, value, min: 0, max: Infinity, rule: NOT_MIN });
  }
  // No time is printed: a step is printed as its rate, and the player's button decides the events.
  if (row.kind !== 'number' || row.unit === 's') return value;
  return rounded(row.signIgnored ? Math.abs(number) : number, PRINTED_DIGITS);
}

/** @type {(option: string, value: unknown) => boolean} */
const isDefault = (option, value) =>
  value === undefined || (!JUMP_OPTIONS[option]?.group && value === JUMP_OPTIONS[option]?.defaultValue);

/**
 * @param {Request} request
 * @param {Clock} clock
 * @returns {Loop}
 */
export function planLoop({ options, unit, doubleJump = false, shortHop = false }, clock) {
  const asked = asObject('options', options);
  for (const option of REQUIRED) asNumber(option, asked[option]);
  if (unit !== 'm' && unit !== 'px') {
    throwProblem({ code: 'notChoice', option: 'unit', value: unit, allowed: ['m', 'px'] });
  }

  const followed = [...ALWAYS, ...(doubleJump ? DOUBLE_JUMP : []), ...(shortHop ? SHORT_HOP : [])];
  const given = Object.keys(asked).filter((option) => !isDefault(option, asked[option]));
  for (const option of given) checkName(option, asked[option], JUMP_OPTIONS);
  const ignored = given.filter((option) => !followed.includes(option));
  const kept = given.filter((option) => followed.includes(option));
  const runs = /** @type {Runs} */ (
    Object.fromEntries(kept.map((option) => [option, written(option, asked[option])]))
  );

  // The core's default is a walking pace in metres, and would be a crawl in pixels.
  runs.forward ??= asked.forward ?? (unit === 'm' ? JUMP_OPTIONS.forward.defaultValue : 0);
  if (runs.integrator && !RUNNABLE.includes(runs.integrator)) {
    runs.integrator = 'velocity-verlet';
    ignored.push('integrator');
  }

  const loop = { runs, ignored, unit, doubleJump, shortHop };
  if (clock === 'frames' && !runs.fixedStep) return loop;
  const rate = runs.fixedStep ? rounded(1 / runs.fixedStep, PRINTED_DIGITS) : runs.fps;
  const stepRate = clock === 'whole-ticks' ? Math.max(1, Math.round(rate)) : rate;
  if (stepRate !== rate) ignored.push(runs.fixedStep ? 'fixedStep' : 'fps');
  runs.fixedStep = 1 / stepRate;
  return { ...loop, stepRate };
}
