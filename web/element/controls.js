// A figure's controls: native inputs, each with room for a message.
import { html } from 'lit/html.js';
import { writeSetting } from '../settings/spelling.js';
import { attributeOf, SETTINGS } from '../settings/table.js';
import { precise } from '../text/numbers.js';

/** @typedef {import('../settings/controls.js').Control} Control */

/**
 * @typedef {object} Panel
 * @property {import('./state.js').State} state
 * @property {import('../figures/view.js').View} view
 * @property {(name?: string) => string} messageAt beside that control, or about what has none
 * @property {(changes: Record<string, unknown>, gesture: import('../drawing/axes.js').Gesture) => void} change
 */

/**
 * Lit skips a primitive that it has set before, though the reader may have moved the input since. An
 * object or NaN it sets every time. Lit's own `live` does the same for 0.3 KB of each embed.
 * @param {string | boolean} value
 */
const live = (value) => (value ? Object(value) : NaN);

/** @param {Event} event */
const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @type {(control: Control, panel: Panel, value: any) => unknown} */
function slider(control, { state, view, change, messageAt }, value) {
  const { name } = control;
  const { words } = view;
  const attribute = attributeOf(name);
  const track = state.track(control);
  const { choices, unit: measure } = SETTINGS[name];
  const unit = choices || value === undefined ? '' : view.unit(measure);
  const text = choices ? words[value] : value === undefined ? (words.off ?? '') : precise(value, 4);
  const note = name === 'dt' ? `${precise(1 / value)} fps` : (words[`${value}.note`] ?? '');
  const invalid = !!messageAt(name);
  // Engines disagree on the sign of these, and the core ignores it.
  const size = /^(gravity|speed)$/.test(name) ? Math.abs(value) : value;
  const slide = (/** @type {Event} */ event) =>
    change({ [name]: track.valueAt(+inputOf(event).value) }, event.type === 'input' ? 'drag' : 'slide');

  return html`<label for=${attribute}>${words[name]} <small>${note}</small></label>
    <input
      class=${choices ? 'field named' : 'field'}
      data-setting=${attribute}
      aria-label=${view.word('typed', { label: words[name] })}
      aria-invalid=${invalid}
      aria-describedby="${attribute}-message"
      autocomplete="off"
      spellcheck="false"
      .value=${(invalid && state.asked[name]) || text}
      @change=${(/** @type {Event} */ event) => change({ [name]: inputOf(event).value }, choices ? 'slide' : 'set')}
    />${choices ? '' : html`<span class="unit">${unit}</span>`}
    <input
      type="range"
      id=${attribute}
      name=${attribute}
      min=${track.min}
      max=${track.max}
      step=${track.step}
      aria-valuetext=${[`${text} ${unit}`.trim(), note].filter(Boolean).join(', ')}
      .value=${live(`${track.place(size)}`)}
      @input=${slide}
      @change=${slide}
    />`;
}

/** @type {(control: Control, panel: Panel, value: any) => unknown} */
const toggle = ({ name, stops = [] }, { view, change }, value) =>
  html`<label>
    <input
      type="checkbox"
      name=${attributeOf(name)}
      .checked=${live(value !== undefined && value !== stops[0])}
      @change=${(/** @type {Event} */ event) => change({ [name]: stops[+inputOf(event).checked] }, 'slide')}
    />${view.word(name)}
  </label>`;

/** @type {(control: Control, panel: Panel, value: any) => unknown} */
const buttons = ({ name, stops = [] }, { view, change }, value) =>
  html`<fieldset>
    <legend>${view.words[name]}</legend>
    ${stops.map(
      (stop) =>
        html`<label>
          <input
            type="radio"
            name=${attributeOf(name)}
            value=${writeSetting(stop)}
            .checked=${live(value === stop)}
            @change=${() => change({ [name]: stop }, 'slide')}
          />${view.words[stop]}
        </label>`,
    )}
  </fieldset>`;

const KINDS = { slider, toggle, buttons };

/** @type {(control: Control, panel: Panel, value?: any) => unknown} */
export const controlOf = (control, panel, value = panel.state.valueOf(control.name)) =>
  html`<div class=${control.kind}>
    ${KINDS[control.kind](control, panel, value)}
    <p class="message" role="alert" id="${attributeOf(control.name)}-message">${panel.messageAt(control.name)}</p>
  </div>`;
