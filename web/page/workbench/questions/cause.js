// "What is wrong?": heights in, and the likely cause out.
import { html } from 'lit/html.js';
import { ENGINES } from '../engines.js';
import { MOST_ROWS } from '../fields.js';
import { jumpsTwice, loopOf } from '../game.js';
import { numberField, radio } from '../inputs.js';
import { codeOf, corrected, orderName } from '../lines.js';
import { summary } from './summary.js';

/** @typedef {import('../bench.js').Bench} Bench */
/** @typedef {import('../diagnosis.js').Diagnosis} Diagnosis */
/** @typedef {import('../diagnosis.js').Cause} Cause */

/** There is always an empty row to type in. @param {Bench} bench */
function sightings(bench) {
  const { form, word } = bench;
  const rows = Array.from({ length: MOST_ROWS }, (_, i) => i + 1);
  const used = rows.findLast((row) => `fps${row}` in form.entered || `seen${row}` in form.entered) ?? 1;
  return rows.slice(0, used + 1).map((row) => {
    const waiting = form.entered[`fps${row}`] && form.isBlank(`seen${row}`);
    return html`<div class="pairs">
      ${numberField(bench, `fps${row}`)}${numberField(bench, `seen${row}`, waiting ? word('seen.waiting') : '')}
    </div>`;
  });
}

/** @type {(title: string, look: string, lines: string[], others: string[]) => unknown} */
const listing = (title, look, lines, others) =>
  html`<div class=${look}>
    <b>${title}</b>
    <pre>${lines.map((line) => (others.includes(line) ? html`<span>${line}</span>` : html`<mark>${line}</mark>`))}</pre>
  </div>`;

/** @type {(bench: Bench, cause: Cause) => string} */
const evidence = ({ word, heights, observed }, cause) =>
  word('evidence', {
    heights: heights(
      observed.map(({ fps }) => fps),
      cause.heights,
    ),
    miss: Math.max(1, Math.ceil(cause.miss * 1000)) / 10,
  });

/** The keys of what else there is to say. @type {(form: Bench['form'], cause: Cause) => string[]} */
function notesOn(form, { name, loop, twins }) {
  if (loop.mistake !== 'none') return orderName(loop) === 'sound' ? ['retune'] : ['retune', 'alsoOrder'];
  const isEngines = ENGINES[form.text('engine')].builtIn && name === orderName(loopOf(form));
  return [...(isEngines && name !== 'sound' ? ['builtIn'] : []), ...(twins.length ? ['twin'] : [])];
}

/** @type {(bench: Bench, cause: Cause) => unknown} */
function explanation(bench, cause) {
  const { word, form } = bench;
  const { name, loop, twins } = cause;
  const [faulty, right] = [loop, corrected(loop)].map((each) => codeOf(each, form.perFrame));
  const others = twins.map((twin) => word(`${orderName(twin)}.name`)).join(' / ');
  const notes = notesOn(form, cause);
  return html`<div class="finding" data-cause=${name}>
    <h4 class="result">${word(`${name}.name`)}</h4>
    <p>${word(`${name}.why`)}</p>
    ${
      name === 'sound'
        ? ''
        : html`${listing(word('faulty'), 'faulty', faulty, right)}${listing(word('corrected'), 'corrected', right, faulty)}`
    }
    ${notes.length ? html`<p>${notes.map((key) => word(key, { loop: others })).join(' ')}</p>` : ''}
    <p class="hint">${evidence(bench, cause)}</p>
  </div>`;
}

/** @type {(bench: Bench, diagnosis: Diagnosis) => string} */
function verdictOf({ word, described }, { verdict, causes, next, game, otherwise }) {
  const several = causes.length > 1;
  const measure = next ? (game.fixed ? 'measurePhysics' : 'measure') : 'noTelling';
  const sentences = [
    verdict === 'fits' ? (several ? 'several' : 'one') : verdict,
    several && measure,
    verdict !== 'fits' && 'notModelled',
    otherwise && `otherwise.${otherwise}`,
    described?.fixed && !game.fixed && 'notFixed',
  ];
  return sentences
    .flatMap((key) => (key ? word(key, { count: causes.length, rate: next ?? '' }) : []))
    .join(' ');
}

/** @type {(bench: Bench, diagnosis: Diagnosis) => unknown} */
function findings(bench, diagnosis) {
  const { word } = bench;
  const { causes, chosen, verdict } = diagnosis;
  const option = (/** @type {Cause} */ each) =>
    html`<label>
      ${radio(bench, 'cause', each.name, each === chosen)}
      <span>${word(`${each.name}.name`)} <small>${word('miss', { miss: (each.miss * 100).toFixed(1) })}</small></span>
    </label>`;
  return html`<p class="result" data-verdict=${verdict}>${verdictOf(bench, diagnosis)}</p>
    ${
      causes.length > 1
        ? html`<fieldset><legend>${word('cause')}</legend><div class="list">${causes.map(option)}</div></fieldset>`
        : ''
    }
    ${chosen && explanation(bench, chosen)}`;
}

/** @param {Bench} bench */
export function cause(bench) {
  const { word, form, described, diagnosis } = bench;
  if (!described) return undefined;
  const waiting = html`<p class="waiting">${word(form.faults.size ? 'seen.faulty' : 'seen.empty')}</p>`;
  return html`${summary(bench, described, false)}
    <div class="columns">
      <div class="stack">
        <p>${word('cause.ask')} ${jumpsTwice(described) ? word('seen.both') : ''}</p>
        ${sightings(bench)}
        ${described.fixed ? html`<p class="hint">${word('seen.fixed')}</p>` : ''}
      </div>
      <div class="stack">${diagnosis ? findings(bench, diagnosis) : waiting}</div>
    </div>`;
}
