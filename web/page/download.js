import { html } from 'lit/html.js';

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
