// Keeps the page's state in its address, and restores it from there.
import { languageOf, LONGEST_LINK, readLink, writeLink } from '../settings/link.js';
import { fill } from '../text/fill.js';
import { page } from '../text/languages.js';
import { browserLanguage, language, onLanguage, setLanguage } from './language.js';
import { showIgnored, showNotice } from './notice.js';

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
/** Whether the state was last too long for a link. */
let overflowed = false;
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
  const whole = currentLink();
  const overflows = whole.length > LONGEST_LINK;
  if (overflows !== overflowed)
    showNotice(() => (overflows ? [fill(page[language()].stateTooLong, { LONGEST_LINK })] : []));
  overflowed = overflows;
  // Older settings would pass for these.
  const link = overflows ? writeLink({ section, values: new Map([['lang', language()]]) }) : whole;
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
  const code = languageOf(readLink(location.hash).values, page);
  chosen ||= !!code;
  setLanguage(code ?? (chosen ? language() : browserLanguage()));
  return !!code;
}

/**
 * Hands each keeper its values, and so sets a keeper with none to its defaults.
 * @param {Map<string, string>} values
 * @param {string} owner the prefix of names that have none
 * @returns {string[]} the pairs that were ignored
 */
function restoreKeepers(values, owner) {
  /** By prefix, each name and its key in the link. @type {Map<string, Map<string, string>>} */
  const keys = new Map([...keepers.keys()].map((prefix) => [prefix, new Map()]));
  const unused = new Set(values.keys());
  for (const key of values.keys()) {
    const [, prefix = owner, name] = /^(?:([^.]+)\.)?(.*)$/s.exec(key) ?? [];
    const own = keys.get(prefix === 'compare' ? '' : prefix);
    if (own && !own.has(name)) own.set(name, key);
  }
  for (const [prefix, { restore }] of keepers) {
    const own = [...(keys.get(prefix) ?? [])];
    const refused = restore(Object.fromEntries(own.map(([name, key]) => [name, `${values.get(key)}`])));
    for (const [name, key] of own) if (!refused.includes(name)) unused.delete(key);
  }
  return [...unused].map((key) => `${key}=${values.get(key)}`);
}

function restore() {
  const link = readLink(location.hash);
  const { values, tooLong } = link;
  // A bare "#section" only moves the reader.
  const onlyMoves = link.section && !values.size;
  if (restoreLanguage()) values.delete('lang');
  // A figure's own link, as embed.html takes it, names the figure once.
  const figure = values.get('figure') ?? '';
  const owner = figure === 'compare' || keepers.has(figure) ? figure : '';
  if (owner) values.delete('figure');
  const ignored = [...link.damaged, ...(onlyMoves ? [] : restoreKeepers(values, owner))];

  section = '';
  const place = link.section || owner;
  if (place && !goTo(place)) ignored.push(place);
  showIgnored(ignored, tooLong);
  overflowed = false;
  // A damaged link stays in the address bar, where it can be mended, until something is changed.
  if (ignored.length || tooLong) clearTimeout(timer);
  else stateChanged();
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
