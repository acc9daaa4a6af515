// The cost of a step in sweep(), beside the loop that one would write for this jump alone.
import { load } from '../../web/engine/index.js';
import { duration, race } from './timing.js';

const TARGET = 1.3;

/**
 * Velocity first, with no option and no check.
 * @param {{ gravity: number, speed: number }} jump
 * @param {number[]} rates
 */
function bareSweep({ gravity, speed }, rates) {
  const apexes = new Float64Array(rates.length);
  for (let i = 0; i < rates.length; i++) {
    const dt = 1 / rates[i];
    let y = 0;
    let velocity = speed;
    let apex = 0;
    do {
      velocity -= gravity * dt;
      y += velocity * dt;
      if (y > apex) apex = y;
    } while (y > 0);
    apexes[i] = apex;
  }
  return apexes;
}

/** @type {import('./index.js').Measure} */
export async function stepCost() {
  const core = await load();
  const jump = { gravity: 9.81, speed: Math.sqrt(2 * 9.81 * 2) };
  const rates = Array.from({ length: 100 }, (_, i) => 10 * (i + 1));
  if (String(bareSweep(jump, rates)) !== String(core.sweep(jump, rates))) {
    throw new Error('The bare loop and sweep() give different heights.');
  }
  const steps = rates.reduce((sum, fps) => sum + core.simulate({ ...jump, fps }).stepped.t.length - 1, 0);

  const { sweep, bare } = race({
    sweep: () => core.sweep(jump, rates)[0],
    bare: () => bareSweep(jump, rates)[0],
  });
  return [
    { what: 'a step over 10–1000 fps: bare JavaScript loop', figure: duration(bare / steps) },
    {
      what: '  sweep',
      figure: `${duration(sweep / steps)}, ${(sweep / bare).toFixed(2)}×`,
      target: `at most ${TARGET}×`,
      met: sweep <= TARGET * bare,
    },
  ];
}
