// "How does it feel?": the playable figure, on the reader's loop.
import { guard } from 'lit/directives/guard.js';
import { html } from 'lit/html.js';
import { simulate } from '../../../engine/jump.js';
import { pick } from '../../../settings/table.js';
import { attempt, optionsOf } from '../game.js';
import { choice, numberField } from '../inputs.js';
import { readLedge } from '../reach.js';
import { inSeconds, remedied } from '../remedies.js';
import { obstacles } from './obstacles.js';
import { summary } from './summary.js';

/** @typedef {import('../game.js').Game} Game */

/**
 * The figure sizes its stage by the exact jump, which a mistake would leave far from the stepped one.
 * @type {(game: Game, fps: number) => import('../game.js').JumpOptions}
 */
function playable(game, fps) {
  const isPlain = !game.perFrame && game.loop.mistake === 'none';
  const options = optionsOf(isPlain ? game : { ...inSeconds(game, fps), fixed: game.fixed }, fps);
  // The player's button decides when the second jump comes.
  const live = { ...options, secondJumpAt: undefined };
  // The figure would answer a jump that it cannot make with one of its own.
  simulate(live);
  return live;
}

/** @type {(all: import('../../../settings/table.js').Settings) => unknown} */
function figure(all) {
  const settings = pick(all, (name) => all[name] !== undefined);
  // New settings would end the jump that is in the air.
  return html`<jump-arc
    class="result"
    figure="play"
    controls="none"
    .settings=${guard([JSON.stringify(settings)], () => settings)}
  ></jump-arc>`;
}

/** @param {import('../bench.js').Bench} bench */
export function feel(bench) {
  const { form, game, observed } = bench;
  if (!game) return undefined;
  const ledgeHeight = readLedge(form, game, observed);
  const played = form.text('feel') === 'after' ? remedied(form, game, observed).after : game;
  form.suggest('play', game.fps);
  const fps = form.number('play');
  const ready = played && fps ? attempt(() => playable(played, fps)) : undefined;
  if (ready?.problem) form.faults.set('play', ready.problem);

  return html`${summary(bench, game)}
    <div class="stack">
      <div class="row">${choice(bench, 'feel')}${numberField(bench, 'play')}</div>
      <p>${bench.word('feel.hint')}</p>
      ${
        ready && !form.faults.size
          ? figure({ ...ready.value, ledgeHeight, unit: form.unit })
          : obstacles(bench)
      }
    </div>`;
}
