// The page's language, and its switch.
import { firstLanguage } from '../element/host.js';
import { page } from '../text/languages.js';

/** @typedef {keyof typeof page} Language */

/** @type {Set<() => void>} */
const listeners = new Set();

export const browserLanguage = () => /** @type {Language} */ (firstLanguage(navigator.languages, page));

export const language = () => /** @type {Language} */ (firstLanguage([document.documentElement.lang], page));

/** @param {() => void} listener called after each switch */
export const onLanguage = (listener) => listeners.add(listener);

/**
 * What the reader is looking at, and how far down it they are. Each block of prose has a twin in
 * every language, in the same wrapper, so the wrapper is what holds still.
 */
function readingPlace() {
  const blocks = [...document.querySelectorAll('.prose, section > jump-arc, #workbench')];
  const block = blocks.find((candidate) => candidate.getBoundingClientRect().bottom > innerHeight / 3);
  if (!block || !scrollY) return undefined;
  const { top, height } = block.getBoundingClientRect();
  const share = Math.max(0, -top / height);
  return { block, share, y: top + share * height };
}

/** @param {Language} code */
export function setLanguage(code) {
  const place = readingPlace();
  document.documentElement.lang = code;
  document.title = page[code].title;
  for (const button of document.querySelectorAll('.languages button')) {
    button.ariaPressed = String(button.getAttribute('lang') === code);
  }
  for (const figure of document.querySelectorAll('jump-arc')) figure.setAttribute('lang', code);
  for (const listener of listeners) listener();
  // After the figures, which change their words in a microtask.
  queueMicrotask(() => {
    const box = place?.block.getBoundingClientRect();
    if (place && box) scrollBy({ top: box.top + place.share * box.height - place.y, behavior: 'instant' });
  });
}
