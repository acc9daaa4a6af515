// A button that copies text, and says beside itself whether it could.
import { html } from 'lit/html.js';
import { copy } from '../clipboard.js';

/** How long, in ms, "Copied" stays. */
const SHOWN = 4000;

/** @type {(context: import('./context.js').Context, name: 'code' | 'link', text: () => string) => unknown} */
export function copyButton({ word }, name, text) {
  const press = async (/** @type {Event} */ event) => {
    const status = /** @type {Element} */ (/** @type {Element} */ (event.target).previousElementSibling);
    const done = await copy(text());
    status.textContent = word(done ? 'copied' : `notCopied.${name}`);
    if (done) setTimeout(() => status.replaceChildren(), SHOWN);
  };
  return html`<span class="copied" role="status"></span>
    <button name="copy-${name}" @click=${press}>${word(`copy.${name}`)}</button>`;
}
