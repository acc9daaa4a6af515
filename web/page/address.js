// Keeps the page's state in its address, and restores it from there.
import { LONGEST_LINK, readLink, writeLink } from '../settings/link.js';
import { fill } from '../text/fill.js';
import { page } from '../text/languages.js';
import { quote } from '../text/word-problem.js';
import { browserLanguage, language, onLanguage, setLanguage } from './language.js';
import { showNotice } from './notice.js';

/**
 * A part of the page with state. Its names stand in the link after its prefix and a dot.
 * @typedef {object} Keeper
 * @property {() => Record<string, string>} read only what is not a default
 * @property {(values: Record<string, string>) => string[]} restore gives the names that it ignored
 */

/** In ms. Safari throws after 100 changes of address in 10 s, so a drag is written when it rests. */
const REST = 200;

/** @type {Map<string, Keeper>} */
const keepers = new Map();
let section = '';
/** Whether a reader or a link chose the language. */
let chosen = false;
let timer = 0;

/** @type {(prefix: string, keeper: Keeper) => void} */
export const keep = (prefix, keeper) => void keepers.set(prefix, keeper);

/**
 * The text after "#" for the page as it stands.
 * @param {{ at?: string, only?: string }} [options] another section, and one prefix alone
 */
export function currentLink({ at = section, only } = {}) {
  const state = [...keepers]
    .filter(([prefix]) => (only ?? prefix) === prefix)
    .flatMap(([prefix, { read }]) =>
      Object.entries(read()).map(
        ([name, text]) => /** @type {const} */ ([prefix ? `${prefix}.${name}` : name, text]),
      ),
    );
  const values = new Map(state);
  const withLanguage = chosen || values.size || only !== undefined;
  return writeLink({
    section: at,
    values: withLanguage ? new Map([['lang', language()], ...values]) : values,
  });
}

function write() {
  const link = currentLink();
  if (link.length > LONGEST_LINK)
    return showNotice(() => [fill(page[language()].stateTooLong, { LONGEST_LINK })]);
  if (link === location.hash.slice(1)) return;
  try {
    // Never pushState: the back button leaves the page.
    history.replaceState(null, '', link ? `#${link}` : location.href.split('#')[0]);
  } catch {
    // A sandboxed frame has no address to keep.
  }
}

/** Call when a keeper's state has changed. */
export function stateChanged() {
  clearTimeout(timer);
  timer = window.setTimeout(write, REST);
}

/** @param {string} id */
function goTo(id) {
  const target = document.getElementById(id);
  if (!target?.matches('section')) return false;
  section = id;
  target.scrollIntoView();
  target.focus({ preventScroll: true });
  return true;
}

/** The language alone, so that it can be set before anything is shown. */
export function restoreLanguage() {
  const code = readLink(location.hash).values.get('lang')?.toLowerCase() ?? '';
  const known = Object.hasOwn(page, code);
  chosen ||= known;
  setLanguage(known ? /** @type {keyof typeof page} */ (code) : chosen ? language() : browserLanguage());
  return known;
}

function restore() {
  const link = readLink(location.hash);
  const { values, damaged } = link;
  if (restoreLanguage()) values.delete('lang');
  // A figure's own link, as embed.html takes it, names the figure once.
  const figure = values.get('figure') ?? '';
  const owner = keepers.has(figure) ? figure : '';
  if (owner || figure === 'compare') values.delete('figure');

  /** @type {Map<string, [name: string, key: string][]>} */
  const parts = new Map([...keepers.keys()].map((prefix) => [prefix, []]));
  const ignored = [...damaged];
  const ignore = (/** @type {string} */ key) => ignored.push(`${key}=${values.get(key)}`);
  for (const key of values.keys()) {
    const [, prefix = owner, name] = /^(?:([^.]+)\.)?(.*)$/s.exec(key) ?? [];
    const part = parts.get(prefix === 'compare' ? '' : prefix);
    if (part) part.push([name, key]);
    else ignore(key);
  }
  // A bare "#section" only moves the reader.
  if (values.size || !link.section) {
    for (const [prefix, part] of parts) {
      const refused = keepers
        .get(prefix)
        ?.restore(Object.fromEntries(part.map(([name, key]) => [name, `${values.get(key)}`])));
      for (const [name, key] of part) if (refused?.includes(name)) ignore(key);
    }
  }

  section = '';
  const place = link.section || owner;
  if (place && !goTo(place)) ignored.push(place);
  showNotice(() => {
    const words = page[language()];
    const list = ignored.slice(0, 12).map(quote).join(', ') + (ignored.length > 12 ? ', …' : '');
    return [
      link.tooLong ? fill(words.linkTooLong, { LONGEST_LINK }) : '',
      list && fill(words.ignored, { list }),
    ];
  });
  if (!ignored.length && !link.tooLong) stateChanged();
  else clearTimeout(timer);
}

/** Call once, when every keeper is known and its figure has loaded. */
export function followAddress() {
  restore();
  addEventListener('hashchange', restore);
  onLanguage(stateChanged);
}

/** Makes the language switch and the links to sections work without leaving a trail in the history. */
export function followClicks() {
  document.addEventListener('click', (event) => {
    const target = /** @type {Element} */ (event.target);
    const code = target.closest('.languages button')?.getAttribute('lang');
    const anchor = target.closest('a[href^="#"]')?.getAttribute('href');
    if (code) {
      chosen = true;
      setLanguage(/** @type {keyof typeof page} */ (code));
    } else if (anchor && !event.ctrlKey && !event.metaKey && !event.shiftKey && goTo(anchor.slice(1))) {
      event.preventDefault();
      stateChanged();
    }
  });
}
