// The script of embed.html. It shows the one figure that its link names, and posts its height to the parent page.
import '../element/index.js';
import { readLink } from '../settings/link.js';
import { SETTING_NAMES } from '../settings/definitions.js';
import { languageOf } from '../text/language-tag.js';
import { invalidAttributesOf, titleOf } from './figure-settings.js';
import { HeightReporter } from './frame/height.js';
import { browserLanguage, setLanguage } from './language.js';
import { showIgnored } from './notice.js';

/** @typedef {import('../element/jump-arc.js').JumpArcElement} JumpArcElement */

const APPEARANCE_ATTRIBUTES = ['theme', 'controls', 'height'];

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
const heading = /** @type {HTMLElement} */ (document.querySelector('h1'));
const heights = new HeightReporter(main);

async function show() {
  const { section, values, damaged, tooLong } = readLink(location.hash);
  // The essay's links name the figure as their section, and again before each of its settings.
  const name = values.get('figure') ?? section;
  const ignored = section && section !== name ? [...damaged, section] : damaged;
  const code = languageOf(values.get('lang') ?? '');
  const figure = /** @type {JumpArcElement} */ (document.createElement('jump-arc'));

  // The settings become attributes, so that Reset goes back to what the writer chose.
  /** Each attribute, and the part of the link that gave it. */
  const parts = new Map([['figure', values.has('figure') ? `figure=${name}` : name]]);
  figure.setAttribute('figure', name);
  figure.setAttribute('height', 'fit');
  for (const [key, value] of values) {
    if (key === 'figure' || (key === 'lang' && code)) continue;
    const attribute = key.startsWith(`${name}.`) ? key.slice(name.length + 1) : key;
    if (
      parts.has(attribute) ||
      !(SETTING_NAMES.has(attribute) || APPEARANCE_ATTRIBUTES.includes(attribute))
    ) {
      ignored.push(`${key}=${value}`);
    } else {
      parts.set(attribute, `${key}=${value}`);
      figure.setAttribute(attribute, value);
    }
  }

  heights.report(undefined);
  main.querySelector('jump-arc')?.remove();
  main.append(figure);
  setLanguage(code ?? browserLanguage());
  await figure.ready;
  if (!figure.isConnected) return;

  const faults = new Set(invalidAttributesOf(figure));
  // An invalid figure or height goes back to its default, so that the link's other parts still apply.
  if (faults.has('figure')) figure.removeAttribute('figure');
  if (faults.has('height')) figure.setAttribute('height', 'fit');
  for (const attribute of new Set([...faults, ...invalidAttributesOf(figure)])) {
    const part = parts.get(attribute);
    if (part) ignored.push(part);
  }
  showIgnored(ignored, tooLong);
  document.title = heading.textContent = titleOf(figure) || document.title;
  heights.report(figure);
}

show();
addEventListener('hashchange', show);
