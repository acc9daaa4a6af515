// What the points, commas and spaces among a number's digits mean.

/** Digits with at most one separator, which is then the decimal mark. */
const UNGROUPED = /^\d*[.,]?\d*$/;

/** Digits in groups of three, and perhaps a decimal mark that differs from the one between the groups. */
const GROUPED =
  /^(?<whole>[1-9]\d{0,2}(?<mark>[., ])\d{3}(?:\k<mark>\d{3})*)(?:(?!\k<mark>)[.,](?<fraction>\d*))?$/;

/** "1,000" is a thousand in English and Korean, and one in German. */
const THOUSANDS_OR_DECIMALS = /^[1-9]\d{0,2},\d{3}$/;

/** A mark that only ever groups digits: "2_500", "2'500", and the spaces of a typesetter. */
const GROUPING_MARK = /(?<=\d)[_'\u2019\xa0\u2009\u202f](?=\d{3}(?!\d))/g;

/** @param {string} text */
export const withoutGroupingMarks = (text) => text.replace(GROUPING_MARK, '');

/** @param {string} digits */
export const isAmbiguous = (digits) => THOUSANDS_OR_DECIMALS.test(digits);

/**
 * Whether the digits are a list. "60 144" is, though "1 500" and "10 000" are each one number.
 * @param {string} digits
 * @param {boolean} isRate no frame rate is in the thousands, so its groups are a list unless they cannot be
 */
export function areSeveral(digits, isRate) {
  const parts = digits.split(isRate && /,.*,/.test(digits) ? /, ?| / : /,? /);
  if (parts.length === 1 || parts.some((part) => /^0\d/.test(part))) return false;
  return isRate || parts[0].length > 1 || !GROUPED.test(digits);
}

/**
 * @type {(digits: string, exponent: string) => number} NaN if the separators make no sense
 */
export function valueOfDigits(digits, exponent) {
  if (UNGROUPED.test(digits)) return Number(digits.replace(',', '.') + exponent);
  const { whole, fraction = '' } = GROUPED.exec(digits)?.groups ?? {};
  return whole ? Number(`${whole.replace(/\D/g, '')}.${fraction}${exponent}`) : NaN;
}
