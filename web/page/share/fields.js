// The pieces that the Embed dialog is made of.
import { live } from 'lit/directives/live.js';
import { html } from 'lit/html.js';

/** @typedef {typeof import('../../text/en/share.js').share} Words */

/**
 * A row of radio buttons.
 * @template {string} Name
 * @param {{ name: string, legend: string, chosen: Name, choose: (name: Name) => void }} group
 * @param {[Name, string][]} options each with its label
 */
export const choices = ({ name, legend, chosen, choose }, options) =>
  html`<fieldset class="choices">
    <legend>${legend}</legend>
    ${options.map(
      ([value, label]) =>
        html`<label>
          <input type="radio" name=${name} value=${value} .checked=${live(value === chosen)} @change=${() => choose(value)} />
          ${label}
        </label>`,
    )}
  </fieldset>`;

/**
 * Where a script may not copy, the text is left selected for the keyboard.
 * @param {HTMLTextAreaElement} field
 */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http and some frames have no clipboard object, or refuse it.
    field.focus();
    field.select();
    return document.execCommand('copy');
  }
}

/**
 * Text with a Copy button.
 * @param {{ words: Words, copied?: { name: string, ok: boolean }, tell: (name: string, ok: boolean) => void }} panel
 * @param {'snippet' | 'alt' | 'markdown' | 'pageLink' | 'figureLink'} name
 * @param {string} text
 * @param {number} rows
 */
export function copyField({ words, copied, tell }, name, text, rows) {
  const id = `share-${name}`;
  const press = async () =>
    tell(name, await copy(/** @type {HTMLTextAreaElement} */ (document.getElementById(id))));
  const outcome = copied?.name === name ? (copied.ok ? words.copied : words.copyByHand) : '';
  return html`<div class="copy">
    <label id="${id}-label" for=${id}>${words[name]}</label>
    <span role="status">${outcome}</span>
    <button type="button" class="main" aria-describedby="${id}-label" @click=${press}>${words.copy}</button>
    <textarea id=${id} name=${name} readonly rows=${rows} spellcheck="false" .value=${text}></textarea>
  </div>`;
}

/**
 * @param {string} label
 * @param {string} name of the file
 * @param {() => Blob} content
 */
export function downloadButton(label, name, content) {
  const save = () => {
    const href = URL.createObjectURL(content());
    Object.assign(document.createElement('a'), { href, download: name }).click();
    // Safari reads the address some time after the click.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return html`<button type="button" class="main" name="download" @click=${save}>${label}</button>`;
}
