// The names that the script gives no value: a row for each question, guess and answer, under its line.
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing } from 'lit/html.js';
import { inputOf } from '../../../element/control-templates.js';
import { MEANINGS } from '../../../settings/given.js';
import { ENGINE_SETTINGS, fieldOfAnswer } from '../model/entries.js';
import { linesOf } from '../model/source.js';
import { valuesOf } from '../model/values.js';
import { fieldMessage, quotedLine, textField, withCode } from './parts.js';

/** @typedef {import('../context.js').Context} Context */
/** @typedef {import('../model/values.js').Value} Value */
/** @typedef {import('../reader/examine.js').Examination} Examination */

/** @param {string} name */
const idOf = (name) => `check-value-${encodeURIComponent(name)}`;

/**
 * The one setting that is no number: what the reader's version of pygame does with a fraction.
 * @type {(context: Context, value: Value) => unknown}
 */
function pygameRow({ word, entries, actions }, { name, standing }) {
  const choose = (/** @type {Event} */ event) =>
    actions.set({ given: { ...entries.given, [name]: inputOf(event).value } });
  const chosen = entries.given[name] ?? 'false';
  return html`<li class=${standing}>
    <div class="answer">
      <label for=${idOf(name)}>${word('rectRounds')}</label>
      <select id=${idOf(name)} @change=${choose}>
        ${['false', 'true'].map((value) => html`<option value=${value} .selected=${live(value === chosen)}>${word(`rectRounds.${value}`)}</option>`)}
      </select>
      <span class="hint">${word(`value.${standing}`)}</span>
    </div>
    <p class="hint">${withCode(word('rectRounds.hint'))}</p>
  </li>`;
}

/** @type {(context: Context, value: Value, lines: string[]) => unknown} */
function row(context, { name, line, standing, guess, question }, lines) {
  const { word, script, entries, actions } = context;
  const { [name]: typed, ...others } = entries.given;
  const isTyped = Object.hasOwn(entries.given, name);
  const text = isTyped ? typed : guess;
  const meaning = MEANINGS.includes(text) ? text : '';
  const field = { id: idOf(name), field: fieldOfAnswer(name), label: name };
  const changes = (/** @type {string} */ answer) => ({ given: { ...entries.given, [name]: answer } });
  /** @type {Record<string, string>} */
  const meanings = { true: 'true', false: 'false', ...script.meanings };
  /** @type {(value: string, label: string) => unknown} */
  const option = (value, label) =>
    html`<option value=${value} .selected=${live(value === meaning)}>${label}</option>`;
  const isSetting = line === 0 && ENGINE_SETTINGS.includes(name);
  const menu = html`<select
    aria-label=${word('meaningOf', { name })}
    @change=${(/** @type {Event} */ event) => actions.set(changes(inputOf(event).value))}
  >
    ${option('', word('number'))} ${MEANINGS.map((value) => option(value, meanings[value]))}
  </select>`;
  const hint = MEANINGS.includes(guess) ? '' : guess;
  const note = question ? `asked.${question.code}` : isSetting ? `setting.${standing}` : `value.${standing}`;

  return html`<li class=${standing}>
    ${quotedLine(context, lines, line)}
    <div class="answer">
      <code>${name}</code>
      ${isSetting ? nothing : menu} ${meaning && !isSetting ? nothing : textField(context, { ...field, text, hint, changes })}
      <span class="hint">${question ? nothing : word(note)}</span>
      ${isTyped ? html`<button class="quiet" aria-label=${word('forgetOf', { name })} @click=${() => actions.set({ given: others }, 'check-name-summary')}>${word('forget')}</button>` : nothing}
    </div>
    ${fieldMessage(context, field)}
    ${question ? html`<p>${word(note)}</p>` : nothing}
  </li>`;
}

/**
 * A value that is written in the script can be another in the Inspector. This also says which function is the loop.
 * @type {(context: Context, examination: Examination, lines: string[]) => unknown}
 */
function anotherName({ word, entries, actions }, { check }, lines) {
  /** @param {SubmitEvent} event */
  const add = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const name = String(new FormData(form).get('name')).replace(/\(.*/s, '').trim();
    if (!name) return;
    actions.set({ given: { [name]: '', ...entries.given } }, idOf(name));
    form.reset();
  };
  const names = new Set(
    check.usedLines.flatMap((line) => lines[line - 1]?.match(/\b[\p{L}_][\p{L}\w]*(?=\s*:?=[^=])/gu) ?? []),
  );
  return html`<details>
    <summary id="check-name-summary">${word('another')}</summary>
    <p class="hint">${word('another.hint')}</p>
    <form class="answer" @submit=${add}>
      <input name="name" list="check-names" aria-label=${word('another.name')} placeholder=${word('another.name')} autocomplete="off" autocapitalize="off" spellcheck="false" />
      <datalist id="check-names">${[...names].map((name) => html`<option value=${name}></option>`)}</datalist>
      <button>${word('another.add')}</button>
    </form>
  </details>`;
}

/**
 * What was asked stands beside the editor, where it is seen at once. The rest stands under the editor.
 * @type {(context: Context, examination: Examination) => { questions: unknown, guesses: unknown }}
 */
export function values(context, examination) {
  const { word, entries, asked } = context;
  const lines = linesOf(examination.request.source);
  const all = valuesOf(examination.check, { ...entries, code: examination.request.source });
  const [questions, guesses] = [true, false].map((isAsked) =>
    all.filter(({ name }) => asked.has(name) === isAsked),
  );
  /** @param {Value[]} listed */
  const list = (listed) =>
    html`<ul class="values">${repeat(
      listed,
      ({ name }) => name,
      (value) => (value.name === 'rectRounds' ? pygameRow(context, value) : row(context, value, lines)),
    )}</ul>`;
  return {
    questions: questions.length > 0 ? list(questions) : nothing,
    guesses: html`<div class="guesses">
      ${guesses.length > 0 ? html`<h3>${word('values')}</h3>${list(guesses)}` : nothing}
      ${anotherName(context, examination, lines)}
    </div>`,
  };
}
