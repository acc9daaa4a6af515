// The core, and the jumps whose numbers can be worked out by hand.
import { readFileSync } from 'node:fs';
import { load } from '../../web/engine/index.js';

export const core = await load();

/** Exactly 8t - 5t²: it tops out at 3.2 after 0.8 s and lands after 1.6 s. */
export const LESSON = { gravity: 10, speed: 8, dt: 0.2 };

/** Heights 5, 9, 12, 14, 15, 15, 14, 12, 9, 5, 0. */
export const PER_FRAME = { gravity: 1, speed: 5, dt: 1, integrator: 'explicit-euler' };

/** A jump to design, in tiles. */
export const SHAPE = {
  topDistance: 3,
  topHeight: 4,
  landingDistance: 5,
  landingHeight: 3,
  hopHeight: 1,
  runSpeed: 8,
  fps: 60,
};

export const INTEGRATORS = ['explicit-euler', 'semi-implicit-euler', 'velocity-verlet', 'rk4'];
export const MISTAKES = ['none', 'gravity-without-dt', 'launch-times-dt', 'move-without-dt', 'half-gravity'];

export const readCases = (name) =>
  JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), 'utf8'));
