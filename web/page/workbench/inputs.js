// The workbench's controls: native inputs, each with room for a message.
import { live } from 'lit/directives/live.js';
import { html } from 'lit/html.js';
import { FIELDS, followsFrames } from './fields.js';

/** @typedef {import('./bench.js').Bench} Bench */

/** @param {Event} event */
const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @param {string} name */
export const idOf = (name) => `game-${name}`;

/** @type {(bench: Bench, name: string) => unknown} */
export const message = (bench, name) =>
  html`<p class="message" role="alert" id="${idOf(name)}-message">${bench.messageAt(name)}</p>`;

/** A field's unit, in the game's own lengths and times. @type {(bench: Bench, name: string) => string} */
export function unitOf({ form, word }, name) {
  const unit = (FIELDS.get(name)?.unit ?? '').replace(/^m/, form.unit);
  return form.perFrame && followsFrames(name) ? unit.replace('s', word('frameUnit')) : unit;
}

/** @type {(bench: Bench, name: string, hint?: string) => unknown} */
export function numberField(bench, name, hint = '') {
  const id = idOf(name);
  return html`<div class="field">
    <label for=${id}>${bench.labelOf(name)}</label>
    <span class="entry">
      <input
        id=${id}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        aria-invalid=${bench.form.faults.has(name)}
        aria-describedby="${id}-unit ${id}-hint ${id}-message"
        .value=${live(bench.form.text(name))}
        @input=${(/** @type {Event} */ event) => bench.actions.type(name, inputOf(event).value)}
        @change=${(/** @type {Event} */ event) => bench.actions.set({ [name]: inputOf(event).value })}
      /><span id="${id}-unit">${unitOf(bench, name)}</span>
    </span>
    <p class="hint" id="${id}-hint">${hint}</p>
    ${message(bench, name)}
  </div>`;
}

/** @type {(bench: Bench, name: string, value: string, checked?: boolean) => unknown} */
export const radio = ({ form, actions }, name, value, checked = form.text(name) === value) =>
  html`<input
    type="radio"
    name=${idOf(name)}
    value=${value}
    .checked=${live(checked)}
    @change=${() => actions.set({ [name]: value })}
  />`;

/**
 * One of a field's choices.
 * @param {Bench} bench
 * @param {string} name
 * @param {{ look?: 'pills' | 'cards', label?: (value: string) => unknown }} [options]
 */
export const choice = (
  bench,
  name,
  { look = 'pills', label = (value) => bench.word(`${name}.${value}`) } = {},
) =>
  html`<fieldset>
    <legend>${bench.labelOf(name)}</legend>
    <div class=${look}>
      ${FIELDS.get(name)?.choices?.map(
        (value) => html`<label>${radio(bench, name, value)}<span>${label(value)}</span></label>`,
      )}
    </div>
  </fieldset>`;

/** @type {(bench: Bench, name: string) => unknown} */
export const toggle = ({ form, actions, word }, name) =>
  html`<label class="toggle">
    <input
      type="checkbox"
      id=${idOf(name)}
      .checked=${live(form.isOn(name))}
      @change=${(/** @type {Event} */ event) => actions.set({ [name]: inputOf(event).checked ? 'on' : 'off' })}
    />${word(name)}
  </label>`;
