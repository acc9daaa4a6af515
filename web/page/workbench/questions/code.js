// "Give me the code": the remedied game as a file.
import { html } from 'lit/html.js';
import { sweep } from '../../../engine/jump.js';
import { exportCode, targets } from '../../../export/index.js';
import { code as comments } from '../../../text/languages.js';
import { downloadButton } from '../../download.js';
import { copyButton } from '../copy.js';
import { attempt, jumpsTwice, optionsOf } from '../game.js';
import { choice, numberField, toggle } from '../inputs.js';
import { inSeconds, remedied } from '../remedies.js';
import { obstacles } from './obstacles.js';
import { summary } from './summary.js';

/** @typedef {import('../bench.js').Bench} Bench */
/** @typedef {import('../../../export/index.js').Export} Export */
/** @typedef {import('../game.js').Game} Game */

const CHECKED_RATES = [30, 60, 144];
const RUN_SPEEDS = { m: 4, px: 200 };

/** @type {(bench: Bench, after: Game, run: number) => Export} */
function fileOf({ form, language }, after, run) {
  // A loop that moves without dt takes its run speed per step too.
  const forward = after.loop.mistake === 'move-without-dt' ? run / after.fps : run;
  const request = {
    options: { ...optionsOf(after.perFrame ? inSeconds(after, after.fps) : after), forward },
    unit: form.unit,
    doubleJump: form.isOn('double-jump'),
    shortHop: form.isOn('short-hop'),
  };
  return exportCode(form.text('target'), request, comments[language]);
}

/** @type {(bench: Bench, after: Game, file: Export) => unknown} */
function listing(bench, after, { filename, text, runs, ignored }) {
  const { word, heights, labelOf } = bench;
  const rates = runs.fixedStep
    ? CHECKED_RATES
    : [...new Set([...CHECKED_RATES, after.fps])].sort((a, b) => a - b);
  return html`<p class="result">
      ${word(runs.secondJumpAt === undefined ? 'peaks' : 'peaksTwice', { heights: heights(rates, sweep(runs, rates)) })}
      ${after.perFrame ? word('inSeconds', { rate: after.fps }) : ''}
      ${ignored.length ? html`<b class="ignored">${word('ignored', { list: ignored.map(labelOf).join(', ') })}</b>` : ''}
    </p>
    <div class="file">
      <div class="bar">
        <b>${filename}</b>
        ${copyButton(bench, 'code', () => text)}
        ${downloadButton(word('download'), filename, () => new Blob([text], { type: 'application/octet-stream' }))}
      </div>
      <pre tabindex="0" role="group" aria-label=${filename}><code>${text}</code></pre>
    </div>`;
}

/** @param {Bench} bench */
export function code(bench) {
  const { form, game } = bench;
  if (!game) return undefined;
  form.suggest('run', RUN_SPEEDS[form.unit]);
  form.suggest('double-jump', jumpsTwice(game) ? 'on' : 'off');
  const { after } = remedied(form, game, bench.observed);
  const run = form.number('run');
  const { value: file, problem } = after && run >= 0 ? attempt(() => fileOf(bench, after, run)) : {};
  if (problem) form.faults.set('remedy', problem);
  const label = (/** @type {string} */ value) => targets.find(({ id }) => id === value)?.label;

  return html`${summary(bench, game)}
    <div class="stack">
      ${choice(bench, 'target', { label })}${choice(bench, 'remedy')}
      <div class="row">
        ${numberField(bench, 'run')}
        <div>${toggle(bench, 'double-jump')}${toggle(bench, 'short-hop')}</div>
      </div>
      ${after && file ? listing(bench, after, file) : obstacles(bench)}
    </div>`;
}
