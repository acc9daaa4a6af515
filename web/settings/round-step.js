/**
 * The step of 1, 2 or 5 times a power of ten that cuts a length into about `count` parts.
 * @param {number} length
 * @param {number} count
 */
export function roundStep(length, count) {
  const [digits, power] = (length / count).toExponential().split('e');
  return Number(`${+digits > 7 ? 10 : +digits > 3.2 ? 5 : +digits > 1.4 ? 2 : 1}e${power}`);
}
