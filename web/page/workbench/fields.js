// Every answer that the workbench takes. The names are also those of the link.
import { JUMP_OPTIONS } from '../../engine/generated/layout.js';
import { sweep } from '../../engine/jump.js';
import { refuse } from '../../engine/problem.js';
import { targets } from '../../export/index.js';
import { readNumber, tidy } from '../../settings/number.js';
import { ENGINES } from './engines.js';
import { ORDER_FAULTS, ORDERS } from './lines.js';

/**
 * @typedef {object} Field
 * @property {string} step the question that asks it
 * @property {string[]} [choices]
 * @property {string} [unit] of a number
 * @property {string} [like] the core option whose range that number has
 */

export const STEPS = ['game', 'cause', 'ledge', 'fix', 'feel', 'code'];
export const REMEDIES = ['speed', 'constants', 'fixed'];

/** Rows for the heights that were seen. */
export const MOST_ROWS = 12;

const SWITCH = { choices: ['off', 'on'] };

/** @type {(like: string, unit?: string) => Omit<Field, 'step'>} */
const number = (like, unit = JUMP_OPTIONS[like].unit) => ({ like, unit });

const rows = Array.from({ length: MOST_ROWS }, (_, i) => [
  [`fps${i + 1}`, number('fps')],
  [`seen${i + 1}`, number('drop')],
]);

/** @type {Record<string, Record<string, Omit<Field, 'step'>>>} */
const BY_STEP = {
  game: {
    step: { choices: STEPS },
    engine: { choices: Object.keys(ENGINES) },
    unit: { choices: ['m', 'px'] },
    per: { choices: ['second', 'frame'] },
    gravity: number('gravity'),
    launch: { choices: ['height', 'speed'] },
    height: number('height'),
    speed: number('speed'),
    fps: number('fps'),
    fixed: SWITCH,
    order: { choices: Object.keys(ORDERS) },
    average: SWITCH,
    weightless: SWITCH,
    round: SWITCH,
    drag: number('drag'),
    'fall-gravity': number('fallGravity'),
    'max-fall': number('maxFall'),
    'second-jump-at': number('secondJumpAt'),
  },
  cause: {
    ...Object.fromEntries(rows.flat()),
    cause: { choices: [...ORDER_FAULTS, ...(JUMP_OPTIONS.mistake.choices ?? []).slice(1)] },
  },
  ledge: { ledge: number('height') },
  fix: {
    right: { choices: ['height', 'tuned'] },
    goal: number('height'),
    tuned: number('fps'),
    remedy: { choices: REMEDIES },
  },
  feel: { feel: { choices: ['before', 'after'] }, play: number('fps') },
  code: {
    target: { choices: targets.map(({ id }) => id) },
    run: number('drop', 'm/s'),
    'double-jump': SWITCH,
    'short-hop': SWITCH,
  },
};

/** @type {Map<string, Field>} */
export const FIELDS = new Map(
  STEPS.flatMap((step) => Object.entries(BY_STEP[step]).map(([name, field]) => [name, { ...field, step }])),
);

/** @typedef {{ unit: string, perFrame: boolean }} Scale the game's own units */

/** Whether a field counts in frames where the game does. The run speed is the exported code's. @param {string} name */
export const followsFrames = (name) =>
  FIELDS.get(name)?.step === 'game' && /^s$|\/s/.test(FIELDS.get(name)?.unit ?? '');

const OTHER_LENGTHS = { m: /px|pixel|픽셀/, px: /(?<![a-z])(c?m|met(re|er)s?)(?![a-z])|미터/ };
const FRAMES = /frames?|프레임/g;
const SECONDS = /s(?![a-z])(?<!frames|pixels|metres|meters)|sec|초/;

/**
 * A unit that is not the game's is refused: no scale says how many pixels make a metre.
 * @param {string} name
 * @param {string} value what was typed
 * @param {Scale} scale
 */
export function readField(name, value, { unit, perFrame }) {
  const field = /** @type {Required<Field>} */ (FIELDS.get(name));
  const inFrames = perFrame && followsFrames(name);
  const text = tidy(value);
  const spelt = inFrames && text.match(FRAMES) ? text.replace(FRAMES, 's') : value;
  const read = readNumber(field.like, spelt, field.unit);
  if (OTHER_LENGTHS[unit === 'm' ? 'm' : 'px'].test(text) || (inFrames && SECONDS.test(text))) {
    refuse({ code: 'wrongUnit', option: name, value });
  }
  return read;
}

/** Has the core check one number, without stepping a jump. @type {(name: string, value: number) => void} */
export function checkRange(name, value) {
  const like = `${FIELDS.get(name)?.like}`;
  sweep({ [like]: value }, []);
  // Any rate may become a fixed step.
  if (like === 'fps') sweep({ fixedStep: 1 / value }, []);
}
