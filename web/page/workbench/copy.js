// A button that copies text, and says beside itself whether it could.
import { html } from 'lit/html.js';

/** How long, in ms, "Copied" stays. */
const SHOWN = 4000;

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http and some frames have no clipboard object, or refuse it.
    const supply = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', supply);
    const done = document.execCommand('copy');
    document.removeEventListener('copy', supply);
    return done;
  }
}

/** @type {(bench: import('./bench.js').Bench, name: 'code' | 'link', text: () => string) => unknown} */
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
