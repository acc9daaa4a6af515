// Numbers, as a reader sees them.

/** Anything smaller is rounding noise, in any unit that a game uses. */
const NOISE = 1e-9;

/**
 * @param {number} number
 * @param {number} [digits] significant ones
 */
export function precise(number, digits = 3) {
  const size = Math.abs(number);
  // From 100 on, three digits would hide the half pixel that a game can show.
  const rounded = +number.toPrecision(size >= 100 && size < 1e7 ? Math.max(digits, 4) : digits);
  const text = size && (size < 1e-4 || size >= 1e7) ? rounded.toExponential() : String(rounded);
  return Number.isNaN(number) ? '–' : text.replace('e+', 'e').replace(/-/g, '−');
}

/** @param {number} number */
export const brief = (number) => precise(Math.abs(number) < NOISE ? 0 : number);

/**
 * With its trailing zeros, for numbers that are compared: 1.90 beside 1.95.
 * @param {number} number
 */
export const aligned = (number) => (number >= 1 && number < 99 ? number.toPrecision(3) : brief(number));
