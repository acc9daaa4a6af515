// How does it feel? A player whom the core steps live, an exact ghost, and a ledge.
import { panels } from '../drawing/panels.js';
import { play as step } from '../engine/play.js';
import { problemOf } from '../engine/problem.js';
import { FPS, INTEGRATOR, slider } from '../settings/controls.js';
import { jumpOptions } from '../settings/table.js';
import * as arc from './arc.js';
import { gamepad, newPad, readPad } from './gamepad.js';

/** @typedef {import('../engine/play.js').Players} Players */
/** @typedef {arc.Jump & { stage: import('../engine/play.js').Stage, options: object, start: Players }} Result */
/** @typedef {{ result: Result, players: Players, trail: Players[], clock: number }} Game */

/** Sizes of the stage, in heights of the jump. The ceiling leaves room for a double jump. */
const [WIDTH, CEILING, LEDGE, LEDGE_LEFT, LEDGE_RIGHT, START] = [4, 2.1, 0.95, 2.2, 3.4, 0.9];

/** Unless a running speed is given, one jump covers this many times its height. */
const STRIDE = 1.8;

/** A frame runs no more steps than this, and the trail keeps no more. */
const MOST_STEPS = 600;

/** These shape a recorded jump. Here the buttons and the stage take their place. */
const NOT_LIVE = /^(power|angle|frameTimes|heading|drop|scale|\w+At)$/;

/** New settings start a new game. @type {(view: import('./view.js').View<Result>) => Game} */
function gameOf({ own, result }) {
  own.pad ??= newPad();
  if (own.game?.result !== result) own.game = { result, players: result.start, trail: [], clock: 0 };
  return own.game;
}

/** @type {import('./view.js').Figure<Result>} */
export const play = {
  defaults: { height: 2, gravity: 20, fps: 30, integrator: 'semi-implicit-euler' },
  takes: [...arc.ALL_OPTIONS.filter((name) => !NOT_LIVE.test(name)), 'ledgeHeight'],
  controls: [FPS, slider('ledgeHeight', 1, 2.5, 0.01), INTEGRATOR],
  table: ({ result }) => arc.stepTable(result),
  extra: (view, { wake }) => (gameOf(view), gamepad(view.own.pad, view.words, wake)),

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
    return { ...arc.apexFacts(view.result), yours: stepped.apex, ghosts: exact.apex };
  },

  say(view) {
    const { stepped, stage } = view.result;
    const { y, jumps, apex } = gameOf(view).players.stepped;
    return [
      stepped.apex < stage.ledgeHeight ? 'tooLow' : 'highEnough',
      y && !jumps ? 'onLedge' : apex ? 'last' : 'keys',
    ];
  },

  advance(view, seconds) {
    const game = gameOf(view);
    const { options, stage, used, start } = view.result;
    const { pad } = view.own;
    const dt = view.settings.fixedStep ?? used.dt;
    game.clock = Math.min(game.clock + seconds, dt * MOST_STEPS);
    for (; game.clock >= dt; game.clock -= dt) {
      const before = game.players;
      try {
        game.players = step(options, stage, readPad(pad, before.stepped.held), before);
      } catch (error) {
        // An unstable drag has thrown the player out of range.
        problemOf(error);
        game.players = start;
      }
      const [was, is] = [before, game.players].map(({ stepped, exact }) => stepped.jumps + exact.jumps);
      if (is && !was) game.trail = [before];
      if (is || was) game.trail = [...game.trail.slice(-MOST_STEPS), game.players];
    }
    const { stepped, exact } = game.players;
    return !!(pad.down.size || pad.tapped || stepped.held || stepped.jumps || exact.jumps);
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
      plot.character(players[who].x, players[who].y, who, who === 'exact');
    }
    if (!trail.length) scene.text(view.words.invite, plot.x(width / 2), plot.y(top * 0.8), 'ink', 0.5);
  },
};
