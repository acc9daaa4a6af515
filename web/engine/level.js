// Steps loose lines of script frame by frame, in a level of blocks.
import { asList, asNumber, asObject } from './arguments.js';
import {
  ACTOR,
  BLOCK,
  BUTTONS,
  FRAMES,
  LEVEL,
  PLACE,
  SCRIPT_MAX_BLOCKS,
  SCRIPT_MAX_FRAMES,
  SCRIPT_MAX_VARIABLES,
  SCRIPT_WORKSPACE,
  STEPS,
} from './generated/layout.js';
import { throwProblem } from './problem.js';
import { asOptions, writeScript } from './script-arguments.js';
import {
  at,
  DOUBLE,
  fieldsAt,
  INTEGER,
  reader,
  readInteger,
  readNumber,
  readWord,
  writeInteger,
  writeNumber,
} from './script-memory.js';
import { checkQuestion, checkStatus } from './script-results.js';

/** @typedef {{ left: number, right: number, top: number, isPlatform?: boolean }} Block */
/** @typedef {{ blocks?: Block[], playerWidth?: number }} Level */
/** @typedef {Record<keyof typeof PLACE.fields, number>} Place */

/**
 * The player, and all else that one call hands to the next.
 * @typedef {Place & { held: number, frame: number, variables: Record<string, number> }} Actor
 */

/**
 * @typedef {object} StepOptions
 * @property {Level} [level] By default, there is nothing to stand on.
 * @property {Partial<Actor>} [actor] What the last call returned, or where to start.
 * @property {number} [dt] The length of a frame. The default is 1/60.
 * @property {number} [frames] How many to run. The default is 1.
 * @property {number} [steer] From -1 to 1.
 * @property {number} [jump] It is 1 while the button is held.
 * @property {string} [language] By default, it is detected.
 */

const PLACE_FIELDS = /** @type {(keyof Place)[]} */ (Object.keys(PLACE.fields));

/**
 * Writes the fields of a struct that are numbers. One that is left out counts as 0.
 * @type {(address: number, struct: import('./memory.js').Struct<string>, values: Record<string, unknown>) => void}
 */
function writeNumbers(address, { fields }, values) {
  for (const name in fields) writeNumber(address + fields[name], asNumber(name, values[name] ?? 0));
}

/** @param {unknown} level */
function writeLevel(level) {
  const { blocks = [], playerWidth = 0 } = asOptions(level, ['blocks', 'playerWidth'], 'level');
  const list = asList('blocks', blocks, 0, SCRIPT_MAX_BLOCKS);
  for (const [i, given] of list.entries()) {
    const block = asOptions(given, Object.keys(BLOCK.fields), 'blocks');
    writeNumbers(at.blocks + i * BLOCK.size, BLOCK, { ...block, isPlatform: block.isPlatform ? 1 : 0 });
  }
  const fields = fieldsAt(at.level, LEVEL);
  writeInteger(fields.blocks, at.blocks);
  writeInteger(fields.blockCount, list.length);
  writeNumber(fields.playerWidth, asNumber('playerWidth', playerWidth));
}

/** @param {unknown} actor */
function writeActor(actor) {
  const given = asOptions(actor, [...PLACE_FIELDS, 'held', 'frame', 'variables'], 'actor');
  const { held = 0, frame = 0, variables = {} } = given;
  const fields = fieldsAt(at.actor, ACTOR);
  writeNumbers(fields.place, PLACE, given);
  writeNumber(fields.held, asNumber('held', held));
  writeNumber(fields.frame, asNumber('frame', frame));
  const values = Object.values(asObject('variables', variables));
  for (let i = 0; i < SCRIPT_MAX_VARIABLES; i++) {
    writeNumber(fields.variables + i * DOUBLE, asNumber('variables', values[i] ?? 0));
  }
}

/** @type {(values: { dt?: unknown, frames?: unknown, steer?: unknown, jump?: unknown }) => number} */
function writeFrames({ dt = 1 / 60, frames = 1, steer, jump }) {
  const count = asNumber('frames', frames);
  if (!Number.isInteger(count) || count < 0 || count > SCRIPT_MAX_FRAMES) {
    throwProblem({ code: 'whole', option: 'frames', value: count, min: 0, max: SCRIPT_MAX_FRAMES });
  }
  const fields = fieldsAt(at.frames, FRAMES);
  writeNumbers(fields.buttons, BUTTONS, { steer, jump });
  writeNumber(fields.dt, asNumber('dt', dt));
  writeInteger(fields.count, count);
  return count;
}

/** @param {number} address */
function readPlace(address) {
  const place = fieldsAt(address, PLACE);
  for (const name of PLACE_FIELDS) place[name] = readNumber(place[name]);
  return place;
}

/** @returns {Actor} */
function readActor() {
  const actor = fieldsAt(at.actor, ACTOR);
  const steps = fieldsAt(at.steps, STEPS);
  const variables = Array.from({ length: readInteger(steps.variableCount) }, (_, i) => [
    readWord(steps.variableNames + i * INTEGER),
    readNumber(actor.variables + i * DOUBLE),
  ]);
  return {
    ...readPlace(actor.place),
    held: readNumber(actor.held),
    frame: readNumber(actor.frame),
    variables: Object.fromEntries(variables),
  };
}

/**
 * Runs some frames with the same buttons. Where the lines cannot be run, it throws as `runScript` does.
 * @param {string} source
 * @param {StepOptions} [options]
 * @returns {{ actor: Actor, trail: Place[] }} `trail` has the place after each frame
 */
export function stepScript(source, options = {}) {
  const values = asOptions(options, ['level', 'actor', 'dt', 'frames', 'steer', 'jump', 'language']);
  const { level = {}, actor = {} } = values;
  writeScript(source, values);
  writeLevel(level);
  writeActor(actor);
  const length = writeFrames(values);
  checkStatus(
    reader.jump_arc_step_script(
      at.script,
      at.level,
      at.frames,
      at.actor,
      at.trail,
      at.workspace,
      SCRIPT_WORKSPACE,
      at.steps,
      at.error,
    ),
  );
  checkQuestion(at.steps + STEPS.fields.question);
  return {
    actor: readActor(),
    trail: Array.from({ length }, (_, i) => readPlace(at.trail + i * PLACE.size)),
  };
}
