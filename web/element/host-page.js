// What a figure takes from the page that it is on: its language and the reader's preferences, and when they change.

/**
 * The nearest `lang`, through shadow roots too, or else the browser's languages.
 * @param {Element} element
 * @returns {readonly string[]}
 */
export function languageTags(element) {
  const tag = element.closest('[lang]')?.getAttribute('lang');
  if (tag) return [tag];
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageTags(root.host) : navigator.languages;
}

/**
 * A query keeps itself up to date, and making one costs more than a figure's physics.
 * @type {Record<string, MediaQueryList>}
 */
const queries = {};

/** @param {string} feature of a media query */
export const prefers = (feature) => (queries[feature] ??= matchMedia(`(${feature})`)).matches;

/**
 * @param {import('./appearance.js').Appearance} appearance
 * @returns {import('../figures/shared/view.js').Reader}
 */
export const readerOf = ({ shows }) => ({
  sees: (name) => name === 'input' || shows(name),
  input: prefers('pointer: coarse') ? 'touch' : 'keys',
});

/**
 * Calls back when the language, the forced colours, the kind of pointer or the pixel density may have changed.
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function watchPage(onChange, signal) {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ['lang'] });
  signal.addEventListener('abort', () => observer.disconnect());
  for (const feature of ['forced-colors: active', 'pointer: coarse', `resolution: ${devicePixelRatio}dppx`]) {
    matchMedia(`(${feature})`).addEventListener('change', onChange, { signal });
  }
}

export const isOnPaper = () => matchMedia('print').matches;

/**
 * Calls back just before the page is printed, and after.
 * @param {(isPrinting: boolean) => void} onChange
 * @param {AbortSignal} signal
 */
export function watchPrinting(onChange, signal) {
  addEventListener('beforeprint', () => onChange(true), { signal });
  addEventListener('afterprint', () => onChange(false), { signal });
  matchMedia('print').addEventListener('change', ({ matches }) => onChange(matches), { signal });
}
