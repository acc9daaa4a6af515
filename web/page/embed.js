// The script of embed.html: one figure, set by the link, which tells its host how high it wants to be.
import '../element/index.js';
import { languageOf, readLink } from '../settings/link.js';
import { NAMES } from '../settings/table.js';
import { page } from '../text/languages.js';
import { titleOf } from './figure-text.js';
import { browserLanguage, setLanguage } from './language.js';
import { showIgnored } from './notice.js';

/** @typedef {import('../element/jump-arc.js').JumpArcElement} JumpArcElement */

const LOOKS = ['theme', 'controls', 'height'];

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
const heading = /** @type {HTMLElement} */ (document.querySelector('h1'));
/** @type {JumpArcElement | undefined} */
let shown;
let posted = 0;

/** The height that the figure would take in a frame that did not squeeze it. @param {JumpArcElement} figure */
async function freeHeight(figure) {
  const squeezed = figure.getAttribute('height')?.trim().toLowerCase() === 'fit';
  if (squeezed) figure.removeAttribute('height');
  // The element follows its attributes in a microtask, so nothing is painted in between.
  await Promise.resolve();
  const { height } = main.getBoundingClientRect();
  if (squeezed) figure.setAttribute('height', 'fit');
  return Math.ceil(height);
}

/** In the form that embedding services listen for. */
async function postHeight() {
  const height = shown && parent !== window ? await freeHeight(shown) : 0;
  if (!height || height === posted) return;
  posted = height;
  parent.postMessage(JSON.stringify({ src: location.href, context: 'iframe.resize', height }), '*');
}

async function show() {
  const { section, values, damaged, tooLong } = readLink(location.hash);
  // The essay's links name the figure as their section, and again before each of its settings.
  const name = values.get('figure') ?? section;
  const ignored = section && section !== name ? [...damaged, section] : damaged;
  const code = languageOf(values, page);
  const figure = /** @type {JumpArcElement} */ (document.createElement('jump-arc'));

  // As attributes, so that Reset goes back to what the writer chose.
  /** Each attribute, and the part of the link that gave it. */
  const parts = new Map([['figure', values.has('figure') ? `figure=${name}` : name]]);
  figure.setAttribute('figure', name);
  figure.setAttribute('height', 'fit');
  for (const [key, value] of values) {
    if (key === 'figure' || (key === 'lang' && code)) continue;
    const attribute = key.startsWith(`${name}.`) ? key.slice(name.length + 1) : key;
    if (parts.has(attribute) || !(NAMES.has(attribute) || LOOKS.includes(attribute))) {
      ignored.push(`${key}=${value}`);
    } else {
      parts.set(attribute, `${key}=${value}`);
      figure.setAttribute(attribute, value);
    }
  }

  shown = undefined;
  main.querySelector('jump-arc')?.remove();
  main.append(figure);
  setLanguage(code ?? browserLanguage());
  await figure.ready;
  if (!figure.isConnected) return;

  const refused = () => figure.problems.map(({ attribute }) => attribute);
  const faults = new Set(refused());
  // The link's other parts still count: for the main figure, fitted to the frame.
  if (faults.has('figure')) figure.removeAttribute('figure');
  if (faults.has('height')) figure.setAttribute('height', 'fit');
  for (const attribute of new Set([...faults, ...refused()])) {
    const part = parts.get(attribute);
    if (part) ignored.push(part);
  }
  showIgnored(ignored, tooLong);
  document.title = heading.textContent = titleOf(figure) || document.title;
  shown = figure;
  posted = 0;
  postHeight();
}

show();
addEventListener('hashchange', show);
// In the next frame, because measuring changes the layout, which an observer may not do.
new ResizeObserver(() => requestAnimationFrame(postHeight)).observe(main);
