// The figure that answers "What if I change the lines?"
// It runs the lines in its editor at several frame rates. They are the essay's, with a few challenges, or a writer's own.
import { maxIndex } from 'd3-array';
import { html, nothing } from 'lit/html.js';
import { drawCharacter, reserveCharacter } from '../drawing/character.js';
import { drawCoin } from '../drawing/props.js';
import { stages } from '../drawing/stage.js';
import { attempt } from '../engine/problem.js';
import { startReader } from '../engine/script-memory.js';
import { checkScript, runScript } from '../engine/script.js';
import { readGiven } from '../settings/given.js';
import { readSetting } from '../settings/serialize.js';
import { fill } from '../text/fill.js';
import { brief } from '../text/numbers.js';
import { aligned } from '../text/related-numbers.js';
import { canCompare, wordCap, wordInput } from '../text/word-script.js';
import { fallsShort, indexAt } from './shared/arc.js';
import { codeBlockOf } from './shared/code-block.js';
import { editableListing, faultSentence, scriptWords } from './shared/script-faults.js';

/** @typedef {import('../engine/script.js').ScriptCheck & { runs: import('../engine/script.js').ScriptRun[] }} Result */
/** @typedef {import('./shared/view.js').View<Result>} View */

const LINES = `const gravity = -30;
const launch = 11;
if (pressed && grounded) velocity = launch;
velocity += gravity * dt;
position += velocity * dt;`;

/** The exact jump of those lines just reaches this. */
const COIN = 2;

/** @type {(result: Result, ...kinds: string[]) => boolean} */
const finds = ({ findings }, ...kinds) => findings.some(({ kind }) => kinds.includes(kind));

/**
 * Each challenge is judged by the jumps, so that any lines can meet it.
 * @type {Record<string, (result: Result) => boolean>}
 */
const CHALLENGES = {
  swap: (result) =>
    finds(result, 'step-error') && result.jumps[0].apex > result.jumps[result.jumps.length - 1].apex,
  drop: (result) => finds(result, 'move-without-dt', 'gravity-without-dt', 'no-dt'),
  coin: ({ jumps, findings }) =>
    jumps.length > 0 && findings.length === 0 && jumps.every(({ apex }) => !fallsShort(apex, COIN)),
};

/**
 * A challenge that has been met stays ticked until Reset.
 * @param {View} view
 */
function challengeList({ result, memory, words }) {
  /** @type {Set<string>} */
  const met = (memory.met ??= new Set());
  for (const [name, isMet] of Object.entries(CHALLENGES)) if (isMet(result)) met.add(name);
  return html`<ul class="challenges" aria-label=${words.challenges}>
    ${Object.keys(CHALLENGES).map(
      (name) =>
        html`<li class=${met.has(name) ? 'met' : nothing}>
          ${words[`${name}.task`]} <span class="unseen">${met.has(name) ? words.met : ''}</span>
        </li>`,
    )}
  </ul>`;
}

/** @param {Result} result */
const faultsOf = ({ questions, findings }) => [...questions, ...findings];

/** @param {Result} result */
const heightsOf = ({ jumps }) => (jumps.length > 0 ? aligned(...jumps.map(({ apex }) => apex)) : []);

/**
 * What the heights rest on besides the code, and what its own cap on the frame rate means for them.
 * @param {View} view
 */
function caveatsOf(view) {
  const words = scriptWords(view);
  const guesses = view.result.inputs.filter(({ guessed }) => guessed).map((input) => wordInput(input, words));
  return [wordCap(view.result, words), ...guesses].join(' ').replaceAll('`', '').trim();
}

/**
 * At the end of the timeline, the character is shown at its apex.
 * @type {(stage: import('../drawing/stage.js').Stage, run: Result['runs'][number], view: View, label: string) => void}
 */
function drawRun(stage, { t, y, apex }, { time, duration, settings }, label) {
  const top = maxIndex(y);
  const now = time < duration ? indexAt(t, time) : top;
  const hasCoin = now >= top && !fallsShort(apex, COIN);
  // Some scripts sink into the floor in their last frame.
  const heights = y.map((height) => Math.max(0, height));
  if (settings.challenges) drawCoin(stage, t[top], COIN, hasCoin);
  const mood = hasCoin ? 'glad' : 'dismayed';
  drawCharacter(stage, t[now], heights[now], {
    colour: 'stepped',
    mood: settings.challenges && now >= top ? mood : undefined,
  });
  reserveCharacter(stage, t[top], apex);
  stage.line(t, heights, 'stepped', { width: 1, alpha: 0.6 });
  stage.dots(t, heights, 'stepped');
  stage.label(label, t[top], apex, 'stepped', [0, 1]);
}

/** @type {import('./shared/figure.js').Figure<Result>} */
export const script = {
  defaults: { source: LINES, rates: [30, 60, 144], challenges: true },
  alsoTakes: ['time', 'given', 'sourceLanguage'],
  controls: [],
  start: startReader,
  layout: 'paired',
  isAboutCode: true,
  dotless: true,
  hintFor: 'code',
  duration: ({ jumps }) => Math.max(0, ...jumps.map(({ airTime }) => airTime)),
  code: (view) => editableListing(view, view.settings.source, faultsOf(view.result)),
  underControls: (view) => (view.settings.challenges ? challengeList(view) : nothing),

  readContent(host) {
    const { value: source, problem } = attempt(() => {
      const code = codeBlockOf(host);
      return code === undefined ? undefined : readSetting('source', code);
    });
    return source === undefined ? { problem } : { settings: { source, challenges: 'false' } };
  },

  compute({ source, rates, given = '', sourceLanguage }) {
    const options = { given: readGiven(given), language: sourceLanguage };
    const check = checkScript(source, { ...options, rates });
    return { ...check, runs: check.jumps.map(({ fps }) => runScript(source, { ...options, fps })) };
  },

  facts(view) {
    const { result, words } = view;
    const heights = heightsOf(result).map((apex, i) =>
      fill(words.heightAt, { apex, fps: brief(result.jumps[i].fps) }),
    );
    return {
      heights: heights.join(', '),
      fault: faultSentence(view, faultsOf(result)[0]),
      caveats: caveatsOf(view),
      coin: COIN,
    };
  },

  sentences({ result, facts }) {
    if (result.questions.length > 0) return ['fault'];
    const verdict = result.findings.length > 0 ? 'fault' : canCompare(result.jumps) && 'agree';
    return ['readout', verdict, facts.caveats !== '' && 'caveats'];
  },

  table: ({ result }) => [
    ['rateColumn', '', result.jumps.map(({ fps }) => fps)],
    ['apexColumn', '', heightsOf(result)],
    ['airColumn', '', result.jumps.map(({ airTime }) => airTime)],
  ],

  draw(scene, view) {
    const { result, settings, duration } = view;
    const highest = Math.max(settings.challenges ? COIN : 0, ...result.jumps.map(({ apex }) => apex));
    const all = stages(scene, {
      x: [0, duration || 1],
      y: [0, settings.challenges ? Math.max(1.12 * COIN, highest) : highest || 1],
      titles: settings.rates.map((/** @type {number} */ fps) => [view.word('rate', { fps }), 'ink']),
    });
    const heights = heightsOf(result);
    for (const [i, stage] of all.entries()) {
      if (settings.challenges) stage.level(COIN, 'exact');
      if (result.runs[i]) drawRun(stage, result.runs[i], view, heights[i]);
      else drawCharacter(stage, (duration || 1) / 2, 0, { colour: 'stepped', mood: 'dismayed' });
    }
  },
};
