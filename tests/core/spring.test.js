import assert from 'node:assert/strict';
import { test } from 'node:test';
import { core } from './examples.js';
import { assertColumn, assertNear } from './near.js';

// ω = 2, so ω·dt = 0.2 and the first energy is 2.
const swing = (integrator, more) => core.spring({ stiffness: 4, dt: 0.1, steps: 500, integrator, ...more });

test('the exact spring is a cosine with constant energy', () => {
  const { exact } = swing('rk4');
  const times = Array.from({ length: 501 }, (_, i) => i / 10);
  assertColumn(exact.t, times);
  assertColumn(
    exact.x,
    times.map((t) => Math.cos(2 * t)),
    1e-12,
  );
  assertColumn(
    exact.v,
    times.map((t) => -2 * Math.sin(2 * t)),
    1e-12,
  );
  assertColumn(
    exact.energy,
    times.map(() => 2),
  );
});

test('explicit Euler multiplies the energy by 1 + (ω·dt)² each step', () => {
  const { stepped, growth } = swing('explicit-euler');
  stepped.energy.forEach((energy, i) => assertNear(energy / 1.04 ** i, 2));
  assertNear(growth / 1.04 ** 500, 1);
});

test('semi-implicit Euler keeps energy - k·dt·x·v/2', () => {
  const { x, v, energy } = swing('semi-implicit-euler').stepped;
  energy.forEach((value, i) => assertNear(value - 0.2 * x[i] * v[i], 2));
});

test('Verlet keeps energy - (k·dt·x)²/8', () => {
  const { x, energy } = swing('velocity-verlet').stepped;
  energy.forEach((value, i) => assertNear(value - 0.02 * x[i] ** 2, 1.98));
});

test('RK4 loses a share of (ω·dt)⁶/72 - (ω·dt)⁸/576 each step', () => {
  assertNear(swing('rk4').growth, (1 - 0.2 ** 6 / 72 + 0.2 ** 8 / 576) ** 500, 1e-12);
});

test('semi-implicit Euler explodes once dt passes 2/ω', () => {
  const below = swing('semi-implicit-euler', { dt: 0.99 });
  assert.equal(below.dtLimit, 1);
  assertNear(below.widest, 1 / Math.sqrt(1 - 0.99 ** 2), 0.01);
  assert.ok(swing('semi-implicit-euler', { dt: 1.01 }).widest > 1e50);
});

test('a run is cut short, and says so, before its numbers overflow', () => {
  const { stepped, exact, overflowed } = swing('explicit-euler', { dt: 1.5 });
  assert.equal(overflowed, true);
  assert.equal(stepped.t.length, 308); // the energy is 2·10ⁿ, and twice that has to fit a double
  assert.equal(exact.t.length, 308);
  assert.ok(stepped.energy.every(Number.isFinite));
  assert.equal(swing('explicit-euler').overflowed, false);
});
