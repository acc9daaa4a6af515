// A player who needs no engine and stands on a floor at y = 0: what C, JavaScript and Lua share.
import { accumulate, events } from './accumulator.js';
import { paragraphs } from './lines.js';
import { step } from './step.js';
import { comment } from './syntax.js';

/** @typedef {import('./index.js').Draft} Draft */
/** @typedef {import('./lines.js').Lines} Lines */

/** @type {(draft: Draft) => string[]} */
const axes = ({ runs }) => (runs.forward ? ['X', 'Y'] : ['Y']);

/**
 * The player's state. Each number starts at 0 and each flag as false.
 * @param {Draft} draft
 * @param {boolean} polled the code is told whether the button is down, and finds the events itself
 */
export function state(draft, polled) {
  const fixed = draft.stepRate !== undefined;
  const blended = axes(draft).flatMap((axis) => [`previous${axis}`, `draw${axis}`]);
  return {
    numbers: [
      ...axes(draft).map((axis) => axis.toLowerCase()),
      'vy',
      ...(fixed ? [...blended.sort(), 'accumulator'] : []),
    ],
    flags: [
      ...(polled ? ['wasHeld'] : []),
      ...(fixed || !polled ? events(draft) : []),
      ...(draft.doubleJump ? ['canDoubleJump'] : []),
    ],
  };
}

/**
 * Turns `held` into events: locals, or fields that wait for a fixed step.
 * @type {(draft: Draft) => Lines}
 */
export function poll(draft) {
  const { syntax, words, stepRate } = draft;
  const was = syntax.field('wasHeld');
  /** @type {Record<string, string>} */
  const tests = { pressed: `held && !${was}`, released: `!held && ${was}` };
  return [
    stepRate !== undefined && comment(syntax, words.keepEvents),
    events(draft).map((name) =>
      stepRate
        ? syntax.control('if', tests[name], syntax.assign(syntax.field(name), '', 'true'))
        : syntax.local('bool', name, tests[name]),
    ),
    syntax.assign(was, '', 'held'),
  ];
}

/**
 * One step of `dt`, which reads `steer`.
 * @param {Draft} draft
 * @param {boolean} kept the events are fields, not locals
 * @returns {Lines}
 */
export function stepBody(draft, kept) {
  const { syntax, runs, words } = draft;
  const [x, y, vy] = ['x', 'y', 'vy'].map(syntax.field);
  const [pressed, released] = ['pressed', 'released'].map((name) => (kept ? syntax.field(name) : name));
  const { buttons, before, after } = step(draft, { vy, dt: 'dt', grounded: 'grounded', pressed, released });
  const zero = syntax.number(0);
  const span = runs.mistake === 'move-without-dt' ? '' : ' * dt';
  return paragraphs(
    [syntax.local('bool', 'grounded', `${y} <= ${zero}`), buttons],
    [
      before,
      !span && comment(syntax, words.moveWithoutDt),
      runs.forward !== 0 && syntax.assign(x, '+', `steer * ${syntax.constant('runSpeed')}${span}`),
      syntax.assign(y, '+', vy + span),
      after,
    ],
    [
      comment(syntax, words.floor),
      syntax.control('if', `${y} <= ${zero}`, [syntax.assign(y, '', zero), syntax.assign(vy, '', zero)]),
    ],
  );
}

/**
 * One frame of fixed steps, which leaves where to draw the player.
 * @param {Draft} draft
 * @param {string} frameTime
 * @param {string} call what takes one step
 * @returns {Lines}
 */
export function frameBody(draft, frameTime, call) {
  const { syntax } = draft;
  const places = axes(draft).map((axis) =>
    [axis.toLowerCase(), `previous${axis}`, `draw${axis}`].map(syntax.field),
  );
  const remember = places.map(([now, previous]) => syntax.assign(previous, '', now));
  return [
    accumulate(draft, frameTime, [remember, call + syntax.end]),
    places.map(([now, previous, draw]) =>
      syntax.assign(draw, '', `${previous} + (${now} - ${previous}) * blend`),
    ),
  ];
}

/**
 * How to call a polled player, and where it is to be drawn.
 * @type {(draft: Draft) => { steering: string, place: string }}
 */
export function howToCall(draft) {
  const names = axes(draft).map((axis) => (draft.stepRate ? `draw${axis}` : axis.toLowerCase()));
  return {
    steering: draft.runs.forward ? ` ${draft.words.steer}` : '',
    place: names.map((name) => draft.syntax.field(name).replace(/^\w+\W+/, 'player.')).join(', '),
  };
}
