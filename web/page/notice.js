// A message about the page as a whole, which stays in view until it is closed.
import { html, render } from 'lit/html.js';
import { page } from '../text/languages.js';
import { language, onLanguage } from './language.js';

/** @type {() => string[]} */
let sentences = () => [];

function update() {
  const node = document.getElementById('notice');
  const text = sentences().filter(Boolean).join(' ');
  const close = () => showNotice(() => []);
  if (node)
    render(text && html`<p>${text}</p><button @click=${close}>${page[language()].close}</button>`, node);
}

onLanguage(update);

/** @param {() => string[]} say called again when the language changes */
export function showNotice(say) {
  sentences = say;
  update();
}
