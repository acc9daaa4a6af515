import assert from 'node:assert/strict';

/** Fails on NaN too. */
export function assertNear(actual, expected, tolerance = 1e-9, label = 'value') {
  assert.ok(
    Math.abs(actual - expected) <= tolerance,
    `${label} is ${actual}, not within ${tolerance} of ${expected}`,
  );
}

/** The column starts with these values. */
export function assertStarts(column, expected, tolerance = 1e-9) {
  expected.forEach((value, i) => assertNear(column[i], value, tolerance, `entry ${i}`));
}

/** The column holds these values and no more. */
export function assertColumn(column, expected, tolerance = 1e-9) {
  assertStarts(column, expected, tolerance);
  assert.equal(column.length, expected.length);
}

export function assertFields(actual, expected, tolerance = 1e-9) {
  for (const [name, value] of Object.entries(expected)) assertNear(actual[name], value, tolerance, name);
}
