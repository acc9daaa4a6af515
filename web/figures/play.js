// The figure that answers "How does it feel?"
// It shows a player whom the core steps live, an exact ghost, and a ledge.
import { drawCharacter } from '../drawing/character.js';
import { panels } from '../drawing/panels.js';
import { play as step } from '../engine/play.js';
import { attempt } from '../engine/problem.js';
import { FPS, INTEGRATOR, slider } from '../settings/controls.js';
import { jumpOptions } from '../settings/merge.js';
import { toldApart } from '../text/related-numbers.js';
import * as arc from './shared/arc.js';
import { PlayerInput } from './shared/player-input.js';
import { stepTable } from './shared/tables.js';

/** @typedef {import('../engine/play.js').Players} Players */
/** @typedef {arc.Jump & { stage: import('../engine/play.js').Stage, options: object, start: Players }} Result */
/** @typedef {{ result: Result, players: Players, trail: Players[], accumulator: number }} Game */

/** The stage is measured in heights of the jump. The ceiling leaves room for a double jump. */
const WIDTH = 4;
const CEILING = 2.1;
const LEDGE = 0.95;
const LEDGE_LEFT = 2.2;
const LEDGE_RIGHT = 3.4;
const START = 0.9;

/** Unless a running speed is given, one jump covers this many times its height. */
const STRIDE = 1.8;

/** A frame runs no more steps than this, and the trail keeps no more. */
const MOST_STEPS = 600;

/** The buttons and the stage take the place of these options, so this figure does not have them. */
const REPLACED_BY_PLAY = [
  'power',
  'angle',
  'frameTimes',
  'heading',
  'drop',
  'scale',
  'secondJumpAt',
  'releaseAt',
];

/**
 * The game in progress. New settings start a new one.
 * @type {(view: import('./shared/view.js').View<Result>) => Game}
 */
function gameOf({ memory, result }) {
  if (memory.game?.result !== result)
    memory.game = { result, players: result.start, trail: [], accumulator: 0 };
  return memory.game;
}

/** @type {(view: import('./shared/view.js').View<Result>) => PlayerInput} */
function inputOf({ memory }) {
  memory.input ??= new PlayerInput();
  return memory.input;
}

/** @param {Players} players */
const isAnyoneInAir = ({ stepped, exact }) => stepped.jumps > 0 || exact.jumps > 0;

/** @type {import('./shared/figure.js').Figure<Result>} */
export const play = {
  defaults: { height: 2, gravity: 20, fps: 30, integrator: 'semi-implicit-euler' },
  alsoTakes: [...arc.ALL_OPTIONS.filter((name) => !REPLACED_BY_PLAY.includes(name)), 'ledgeHeight'],
  controls: [FPS, slider('ledgeHeight', 1, 2.5, 0.01), INTEGRATOR],
  dotless: true,
  hintFor: 'input',
  table: ({ result }) => stepTable(result),
  underCanvas: (view, { wake }) => inputOf(view).template(view.words, wake),

  compute(settings) {
    const jump = arc.jumpOf(settings);
    const size = jump.exact.apex || 1;
    const { ledgeHeight = LEDGE * size, forward = (STRIDE * size) / (jump.exact.airTime || 1) } = settings;
    const stage = {
      width: WIDTH * size,
      ledgeLeft: LEDGE_LEFT * size,
      ledgeRight: LEDGE_RIGHT * size,
      ledgeHeight,
    };
    const options = jumpOptions({ ...settings, forward });
    const standing = { x: START * size };
    const start = step(options, stage, {}, { stepped: standing, exact: standing });
    return { ...jump, used: { ...jump.used, forward, ledgeHeight }, stage, options, start };
  },

  facts(view) {
    const { stepped, exact } = gameOf(view).players;
    const [yours, ghosts] = toldApart(stepped.apex, exact.apex);
    const [apex, ledgeHeight] = toldApart(view.result.stepped.apex, view.result.stage.ledgeHeight);
    return { ...arc.apexFacts(view.result), apex, ledgeHeight, yours, ghosts };
  },

  sentences(view) {
    const { result, reader } = view;
    const { y, jumps, apex } = gameOf(view).players.stepped;
    const verdict = arc.fallsShort(result.stepped.apex, result.stage.ledgeHeight) ? 'tooLow' : 'highEnough';
    if (y > 0 && jumps === 0) return [verdict, 'onLedge'];
    return [verdict, apex > 0 ? 'last' : reader.input !== 'none' && reader.input];
  },

  advance(view, seconds) {
    const game = gameOf(view);
    const { options, stage, used, start } = view.result;
    const input = inputOf(view);
    const dt = view.settings.fixedStep ?? used.dt;
    game.accumulator = Math.min(game.accumulator + seconds, dt * MOST_STEPS);
    for (; game.accumulator >= dt; game.accumulator -= dt) {
      const before = game.players;
      const buttons = input.read(before.stepped.held === 1);
      // An unstable drag can throw the player out of range, and the game then starts again.
      game.players = attempt(() => step(options, stage, buttons, before)).value ?? start;
      const wasInAir = isAnyoneInAir(before);
      const isInAir = isAnyoneInAir(game.players);
      if (isInAir && !wasInAir) game.trail = [before];
      if (isInAir || wasInAir) game.trail = [...game.trail.slice(-MOST_STEPS), game.players];
    }
    return input.isActive || game.players.stepped.held === 1 || isAnyoneInAir(game.players);
  },

  draw(scene, view) {
    const { players, trail } = gameOf(view);
    const { width, ledgeLeft, ledgeRight, ledgeHeight } = view.result.stage;
    const top = Math.max((width / WIDTH) * CEILING, ledgeHeight, view.result.stepped.apex);
    const [plot] = panels(scene, {
      x: [0, width],
      y: [0, Math.max(top, players.stepped.apex, players.exact.apex)],
      xTitle: view.title('distanceAxis', 'm'),
      yTitle: view.title('heightAxis', 'm'),
    });
    const [left, level] = [plot.x(ledgeLeft), plot.y(ledgeHeight)];
    scene.paint('soft', { fill: true }, (context) =>
      context.roundRect(left, level, plot.x(ledgeRight) - left, 7, 2),
    );
    scene.text(view.word('ledgeLabel'), plot.x((ledgeLeft + ledgeRight) / 2), level + 18, 'ink', 0.5);
    for (const who of /** @type {const} */ (['exact', 'stepped'])) {
      const [xs, ys] = [trail.map((row) => row[who].x), trail.map((row) => row[who].y)];
      if (who === 'exact') plot.line(xs, ys, who, { width: 1.5 });
      else plot.dots(xs, ys, who, { alpha: 0.6 });
      drawCharacter(plot, players[who].x, players[who].y, { colour: who, isGhost: who === 'exact' });
    }
    const { input } = view.reader;
    if (!trail.length && input !== 'none')
      scene.text(view.words[`${input}.invite`], plot.x(width / 2), plot.y(top * 0.8), 'ink', 0.5);
  },
};
