// How the time of simulate() grows with the number of steps.
import { load } from '../../web/engine/index.js';
import { duration, race } from './timing.js';

const TARGET = 12;
const STEP_COUNTS = [100, 1000, 10_000, 100_000];

/** @type {import('./index.js').Measure} */
export async function scaling() {
  const core = await load();
  const contenders = STEP_COUNTS.map((steps) => {
    const options = { gravity: 10, speed: 5, fps: steps }; // one second in the air
    return [steps, () => core.simulate(options).stepped.apex];
  });
  const times = race(Object.fromEntries(contenders));
  return STEP_COUNTS.map((steps, i) => {
    const time = times[steps];
    if (i === 0) return { what: `ten times the steps: simulate, ${steps}`, figure: duration(time) };
    const ratio = time / times[STEP_COUNTS[i - 1]];
    return {
      what: `  ${steps.toLocaleString('en')}`,
      figure: `${duration(time)}, ${ratio.toFixed(1)}×`,
      target: `at most ${TARGET}×`,
      met: ratio <= TARGET,
    };
  });
}
