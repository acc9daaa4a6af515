// "This is my game": an engine, its numbers, and the order of its lines.
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { html } from 'lit/html.js';
import { jumpChart } from '../charts/jump.js';
import { ENGINES, SET_BY_ENGINE } from '../engines.js';
import { jumpOf, loopOf, RULES } from '../game.js';
import { choice, idOf, numberField, toggle } from '../inputs.js';
import { codeOf, threeLines } from '../lines.js';

/** @typedef {import('../bench.js').Bench} Bench */

const SWITCHES = ['average', 'weightless', 'round'];

/** @param {Bench} bench */
function engineField({ form, word, actions }) {
  const engine = form.text('engine');
  const choose = (/** @type {Event} */ event) =>
    actions.set({
      ...Object.fromEntries(SET_BY_ENGINE.map((name) => [name, undefined])),
      engine: /** @type {HTMLSelectElement} */ (event.target).value,
    });
  return html`<div class="field">
    <label for=${idOf('engine')}>${word('engine')}</label>
    <select id=${idOf('engine')} aria-describedby=${idOf('known')} @change=${choose}>
      ${Object.entries(ENGINES).map(
        ([id, { name }]) =>
          html`<option value=${id} .selected=${live(id === engine)}>${name ?? word('engine.own')}</option>`,
      )}
    </select>
    <p class="hint" id=${idOf('known')}>${word(`known.${ENGINES[engine].known}`)}</p>
  </div>`;
}

/** @param {Bench} bench */
function lineOrder({ form, word, actions }) {
  if (form.isOn('average')) {
    return html`<p class="hint">${word('order.average')}</p>
      <pre>${codeOf(loopOf(form), form.perFrame).join('\n')}</pre>`;
  }
  const order = form.text('order').split('-');
  const code = threeLines('none', form.perFrame);
  /** @type {(line: string, way: string, to: number) => unknown} */
  const mover = (line, way, to) => {
    const swapped = order.map((each, i) => (i === to ? line : each === line ? order[to] : each));
    return html`<button
      id=${idOf(`${line}-${way}`)}
      aria-label=${word(way, { line: word(`line.${line}`) })}
      aria-disabled=${!order[to]}
      @click=${() => order[to] && actions.set({ order: swapped.join('-') }, `${line}-${way}`)}
    >${way === 'up' ? '↑' : '↓'}</button>`;
  };
  return html`<p class="hint">${word('order.hint')}</p>
    <ol class="lines">
      ${order.map(
        (line, i) =>
          html`<li><code>${code[line]}</code>${mover(line, 'up', i - 1)}${mover(line, 'down', i + 1)}</li>`,
      )}
    </ol>`;
}

/** @param {Bench} bench */
export function game(bench) {
  const { form, word, described, diagnosis } = bench;
  const { value: jump, problem } = described ? jumpOf(described) : {};
  const rules = Object.values(RULES);
  // Once opened, it is the reader's to close, unless a message stands in it.
  const opened = rules.some((name) => !form.isBlank(name)) || SWITCHES.some((name) => form.isOn(name));
  const open = (/** @type {Element | undefined} */ details) => opened && details?.setAttribute('open', '');

  return html`<div class="columns">
      <div class="stack">
        ${engineField(bench)}
        <div class="row">${choice(bench, 'unit')}${choice(bench, 'per')}</div>
        ${numberField(bench, 'gravity', word('gravity.hint'))}
        <div class="row">${choice(bench, 'launch')}${numberField(bench, form.text('launch'))}</div>
        <div>${numberField(bench, 'fps')}${toggle(bench, 'fixed')}</div>
        <details ${ref(open)}>
          <summary>${word('more')}</summary>
          <div class="stack">
            <div>${SWITCHES.map((name) => toggle(bench, name))}</div>
            <p class="hint">${word('more.hint')}</p>
            <div class="pairs">${rules.map((name) => numberField(bench, name))}</div>
          </div>
        </details>
      </div>
      <div class="stack">
        <fieldset>
          <legend>${word('order')}</legend>
          ${lineOrder(bench)}
        </fieldset>
        <div>
          <p class="message" role="alert">${problem ? `${bench.explain(problem)} ${word('stillDiagnose')}` : ''}</p>
          ${jumpChart(jump && { ...jump, perFrame: form.perFrame }, form.unit)}
          ${diagnosis?.chosen ? html`<p class="hint">${word('overruled')}</p>` : ''}
        </div>
      </div>
    </div>`;
}
