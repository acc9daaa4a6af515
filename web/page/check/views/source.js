// The editor, with the ways to get code into it.
import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { inputOf } from '../../../element/control-templates.js';
import { SCRIPT_LANGUAGES } from '../../../engine/script-languages.js';
import { EXAMPLES } from '../model/examples.js';

/** @typedef {import('../context.js').Context} Context */

/** @type {Record<string, string>} */
const LANGUAGE_NAMES = {
  c: 'C',
  cpp: 'C++',
  csharp: 'C#',
  gdscript: 'GDScript',
  gml: 'GML',
  java: 'Java',
  javascript: 'JavaScript',
  lua: 'Lua',
  python: 'Python',
};

/** @param {Context} context */
function fileButton({ word, actions }) {
  /** @param {Event} event */
  const open = (event) => {
    const input = inputOf(event);
    if (input.files?.[0]) actions.open(input.files[0]);
    // The same file can then be opened again, once it has been edited.
    input.value = '';
  };
  return html`<label class="button"><input type="file" class="unseen" @change=${open} />${word('open')}</label>`;
}

/** @param {Context} context */
function exampleMenu({ word, actions, entries }) {
  /** @param {Event} event */
  const choose = (event) => {
    const { engine, file, code } = EXAMPLES[Number(inputOf(event).value)];
    actions.start({ file, code }, ['notice.example', { engine }]);
  };
  const shown = EXAMPLES.findIndex(({ code }) => code === entries.code);
  return html`<select name="example" aria-label=${word('example')} @change=${choose}>
    <option value="" disabled .selected=${live(shown < 0)}>${word('example')}</option>
    ${EXAMPLES.map(({ engine }, i) => html`<option value=${i} .selected=${live(i === shown)}>${engine}</option>`)}
  </select>`;
}

/** @type {(context: Context, detected: string) => unknown} */
function languageMenu({ word, actions, entries }, detected) {
  const automatic =
    detected && !entries.language ? word('detected', { name: LANGUAGE_NAMES[detected] }) : word('detect');
  /** @type {(value: string, text: string) => unknown} */
  const option = (value, text) =>
    html`<option value=${value} .selected=${live(value === entries.language)}>${text}</option>`;
  return html`<select
    name="language"
    aria-label=${word('language')}
    @change=${(/** @type {Event} */ event) => actions.set({ language: inputOf(event).value })}
  >
    ${option('', automatic)} ${SCRIPT_LANGUAGES.map((language) => option(language, LANGUAGE_NAMES[language]))}
  </select>`;
}

/** @param {Context} context */
const notice = ({ word, notice, actions }) =>
  html`<div class="notice">
    <span role="status">${notice && word(...notice.sentence)}</span>
    ${notice?.undo ? html`<button name="undo" @click=${actions.undo}>${word('undo')}</button>` : nothing}
  </div>`;

/** @type {(context: Context, editor: import('../editor.js').Editor, detected: string) => unknown} */
export function source(context, editor, detected) {
  const { word, entries, actions } = context;
  Object.assign(editor.textarea, {
    id: 'check-code',
    ariaLabel: word('code'),
    placeholder: word('placeholder'),
  });
  editor.textarea.setAttribute('aria-describedby', 'check-private check-keys');
  return html`<div class="source">
    <div class="bar">
      ${fileButton(context)} ${exampleMenu(context)}
      <button name="clear" ?hidden=${!entries.code} @click=${() => actions.start({}, ['notice.cleared'])}>${word('clear')}</button>
    </div>
    ${editor.node}
    <div class="bar under">
      <span id="check-private">${word('private')}</span>
      <span id="check-keys" hidden>${word('keys')}</span>
      ${languageMenu(context, detected)}
    </div>
    ${notice(context)}
  </div>`;
}
