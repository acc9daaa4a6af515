// The format of a recording: one case to a line of JSON, with long columns of numbers summarised.
import assert from 'node:assert/strict';

const DIGITS = 12;
const ROUNDING_ERROR = 1e-9;

/** Lists under these keys name what is on offer, so a later release may add to them. */
const MAY_GROW = ['allowed', 'offers'];

const isObject = (value) => typeof value === 'object' && value !== null;

/** Shortens a result for storing. A column keeps its length, five of its values, and a sum that depends on all. */
export function summarise(value) {
  if (value instanceof Float64Array) {
    const picks = [0, 0.25, 0.5, 0.75, 1].map((share) => value[Math.floor(share * (value.length - 1))]);
    const weightedSum = value.reduce((sum, entry, i) => sum + (entry * (i + 1)) / value.length, 0);
    return { column: summarise([value.length, ...picks, weightedSum]) };
  }
  if (Array.isArray(value)) return value.map(summarise);
  if (isObject(value)) {
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, summarise(entry)]));
  }
  return typeof value === 'number' ? Number(value.toPrecision(DIGITS)) : value;
}

/** Fails unless `actual` has all that was recorded. It may have more fields. */
export function assertKeeps(actual, recorded, path, tolerance = 0) {
  if (!isObject(recorded)) {
    const isNear =
      Number.isFinite(recorded) &&
      typeof actual === 'number' &&
      Math.abs(actual - recorded) <= tolerance + ROUNDING_ERROR * (1 + Math.abs(recorded));
    assert.ok(isNear || Object.is(actual, recorded), `${path} is ${actual}, and was ${recorded}`);
    return;
  }
  assert.ok(isObject(actual), `${path} is ${actual}, and was an object`);
  if (Array.isArray(recorded)) assert.equal(actual.length, recorded.length, `${path} has another length`);
  for (const [key, entry] of Object.entries(recorded)) {
    if (MAY_GROW.includes(key) && Array.isArray(entry)) {
      const lost = entry.filter((name) => !actual[key]?.includes(name));
      assert.deepEqual(lost, [], `${path}.${key} has lost ${lost}`);
    } else {
      assertKeeps(actual[key], entry, `${path}.${key}`, tolerance);
    }
  }
}

/** JSON has no way to write these values, so each is stored as `{ "$": NAME }`. */
const SPECIAL = { undefined, NaN, Infinity, '-Infinity': -Infinity };

function escapeSpecial(_, value) {
  const name = Object.keys(SPECIAL).find((each) => Object.is(SPECIAL[each], value));
  return name ? { $: name } : value;
}

// A reviver of JSON.parse cannot give undefined: it would delete the field.
function restoreSpecial(value) {
  if (Array.isArray(value)) return value.map(restoreSpecial);
  if (!isObject(value)) return value;
  if ('$' in value) return SPECIAL[value.$];
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, restoreSpecial(entry)]));
}

export const stringifyLines = (rows) => rows.map((row) => `${JSON.stringify(row, escapeSpecial)}\n`).join('');

export const parseLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => restoreSpecial(JSON.parse(line)));
