// Reads what the host page's CSS says about a figure: the colour of its text, and the --jump-arc-* properties.
//
// A custom property is only text, such as "currentColor" or "0.5em". So each is also given to a real property of
// the renderer, for the browser to compute. The renderer has no box, so none of those has any effect.

/** @typedef {import('../drawing/skin.js').OwnLook} OwnLook */
/** @typedef {import('../drawing/skin.js').Paint} Paint */
/** @typedef {{ isDark: boolean, own: OwnLook, problems: import('../engine/problem.js').Problem[] }} HostStyle */

/** This tag marks the text as CSS, for editors and for the build's minifier. */
const css = String.raw;

/**
 * Each custom property: what it takes, and the real property that takes the same.
 * @satisfies {Record<keyof OwnLook, unknown>}
 */
export const OWN_PROPERTIES = /** @type {const} */ ({
  stepped: { kind: 'colour', real: 'border-top-color' },
  exact: { kind: 'colour', real: 'border-right-color' },
  ground: { kind: 'colour', real: 'border-bottom-color' },
  sky: { kind: 'colour', real: 'border-left-color' },
  font: { kind: 'font', real: 'font-family' },
  radius: { kind: 'length', real: 'outline-offset' },
});

/** @param {string} name a key of OWN_PROPERTIES */
export const customPropertyOf = (name) => `--jump-arc-${name}`;

/** A browser reports no change of style, but it does report the end of a transition. The probe has those. */
export const HOST_STYLE_RULES = css`
.renderer {
  display: contents;
  border-top-color: var(--jump-arc-stepped);
  border-right-color: var(--jump-arc-exact);
  border-bottom-color: var(--jump-arc-ground);
  border-left-color: var(--jump-arc-sky);
  outline-offset: var(--jump-arc-radius, -1px);
}
.probe {
  position: absolute;
  border-color: inherit;
  outline-offset: inherit;
  font-family: var(--jump-arc-font);
  transition: 1ms;
  transition-property: color, border-color, outline-offset, font-family;
  transition-behavior: allow-discrete;
}
`;

/**
 * @param {string} colour as the browser computes it
 * @returns {Paint}
 */
function paintOf(colour) {
  const [space] = colour.split('(');
  // The 3 in "color(display-p3 …)" is no channel.
  const [first, second, third, alpha = 1] = (colour.match(/(?<![\w.])[\d.]+(?:e-\d+)?/g) ?? []).map(Number);
  // This is the grey that looks as bright, taking the gamma of sRGB as 2.
  const luma = Math.sqrt(0.21 * first ** 2 + 0.72 * second ** 2 + 0.07 * third ** 2);
  // In the first four spaces, the first channel is the lightness.
  const isLight =
    { oklab: first > 0.6, oklch: first > 0.6, lab: first > 55, lch: first > 55, color: luma > 0.55 }[space] ??
    luma > 140;
  return { css: colour, shade: alpha < 0.5 ? undefined : isLight ? 'light' : 'dark' };
}

/**
 * Light text means a dark page, whatever its background is made of.
 * @param {Element} element
 */
export const hasLightText = (element) => paintOf(getComputedStyle(element).color).shade === 'light';

/**
 * For each kind of property: the problem with invalid text, and its value from its text and its computed form.
 * @type {Record<string, { code: string, valueOf: (text: string, computed: string) => unknown }>}
 */
const KINDS = {
  colour: { code: 'notColour', valueOf: (_, computed) => paintOf(computed) },
  font: { code: 'notFont', valueOf: (text) => text },
  length: { code: 'notLength', valueOf: (_, computed) => Math.max(0, parseFloat(computed)) },
};

/**
 * @param {Element} renderer
 * @returns {HostStyle}
 */
export function readHostStyle(renderer) {
  const style = getComputedStyle(renderer);
  /** @type {HostStyle} */
  const found = { isDark: hasLightText(renderer), own: {}, problems: [] };
  for (const [name, { kind, real }] of Object.entries(OWN_PROPERTIES)) {
    const option = customPropertyOf(name);
    const value = style.getPropertyValue(option).trim();
    if (!value) continue;
    const { code, valueOf } = KINDS[kind];
    if (CSS.supports(real, value)) Reflect.set(found.own, name, valueOf(value, style.getPropertyValue(real)));
    else found.problems.push({ code, option, value });
  }
  return found;
}
