// What a figure takes from the page that it is on: its language, its colours and the reader's preferences.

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

/** @param {string} feature of a media query */
export const prefers = (feature) => matchMedia(`(${feature})`).matches;

/**
 * @param {import('./appearance.js').Appearance} appearance
 * @returns {import('../figures/shared/view.js').Reader}
 */
export const readerOf = ({ shows }) => ({
  sees: (name) => name === 'input' || shows(name),
  input: prefers('pointer: coarse') ? 'touch' : 'keys',
});

/**
 * Light text means a dark page, whatever its background is made of.
 * @param {Element} element
 */
export function hasLightText(element) {
  const { color } = getComputedStyle(element);
  const [space] = color.split('(');
  // The 3 in "color(display-p3 …)" is no channel.
  const channels = (color.match(/(?<![\w.])[\d.]+/g) ?? []).map(Number);
  // In these four spaces, the first channel is the lightness.
  if (space === 'oklab' || space === 'oklch') return channels[0] > 0.6;
  if (space === 'lab' || space === 'lch') return channels[0] > 55;
  const average = (channels[0] + channels[1] + channels[2]) / 3;
  return average > (space === 'color' ? 0.55 : 140);
}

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
