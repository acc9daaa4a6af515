// What a figure takes from the page that it is a guest on.

/**
 * The first of `tags` that there are words for, else English.
 * @param {readonly string[]} tags such as "ko-KR"
 * @param {object} languages by code
 */
export const firstLanguage = (tags, languages) =>
  tags
    .map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0])
    .find((code) => Object.hasOwn(languages, code)) ?? 'en';

/**
 * The nearest `lang`, through shadow roots too; else the browser's languages.
 * @param {Element} element
 * @returns {readonly string[]}
 */
export function languageTags(element) {
  const tag = element.closest('[lang]')?.getAttribute('lang');
  if (tag) return [tag];
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageTags(root.host) : navigator.languages;
}

/** @param {string} query */
export const prefers = (query) => matchMedia(`(${query})`).matches;

/**
 * Light text means a dark page, whatever its background is made of.
 * @param {Element} element
 */
export function hasLightText(element) {
  const { color } = getComputedStyle(element);
  const [first, second, third] = (color.match(/(?<![\w.])[\d.]+/g) ?? []).map(Number);
  if (/^(ok)?l/.test(color)) return first > (color[0] === 'o' ? 0.6 : 55);
  return (first + second + third) / 3 > (color[0] === 'r' ? 140 : 0.55);
}

/**
 * Calls back when the language, the forced colours or the pixel density may have changed.
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watchHost(changed, signal) {
  const observer = new MutationObserver(changed);
  observer.observe(document.documentElement, { attributeFilter: ['lang'] });
  signal.addEventListener('abort', () => observer.disconnect());
  for (const query of ['forced-colors: active', `resolution: ${devicePixelRatio}dppx`]) {
    matchMedia(`(${query})`).addEventListener('change', changed, { signal });
  }
}
