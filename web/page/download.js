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
    // Safari reads the URL some time after the click, so it cannot be revoked at once.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return html`<button type="button" class="main" name="download" @click=${save}>${label}</button>`;
}
