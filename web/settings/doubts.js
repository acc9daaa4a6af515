// Questions about a timestep that is valid, but was probably typed in the wrong field or unit.
import { rounded } from '../text/numbers.js';
import { SETTINGS } from './definitions.js';

/**
 * Asks whether a frame rate below 1 was meant as a dt.
 * @type {(option: string, rate: number) => import('../engine/problem.js').Problem}
 */
export const maybeStep = (option, rate) => ({
  code: 'maybeStep',
  option,
  value: rounded(rate, 3),
  allowed: [String(rounded(1 / rate, 3))],
});

/**
 * A step is in doubt if it is longer than a second, and than the whole jump. Its value still applies.
 * @param {{ settings: import('./definitions.js').Settings, result: any }} outcome
 * @returns {import('./resolve.js').Fault[]}
 */
export const doubtsAbout = ({ settings, result }) =>
  Object.entries(settings).flatMap(([setting, value]) => {
    const { isTimestep, kind, unit } = SETTINGS[setting] ?? {};
    const step = unit === 'fps' ? 1 / value : value;
    if (!isTimestep || kind !== 'number' || !(step > Math.max(1, result.exact?.airTime ?? 0))) return [];
    const allowed = [`${value} fps`, `${value} ms`];
    const problem =
      unit === 'fps' ? maybeStep(setting, value) : { code: 'maybeRate', option: setting, value, allowed };
    return { ...problem, setting, stillApplies: true };
  });
