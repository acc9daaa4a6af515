// The lines that slow a slide, or ease towards a target. Their constant was tuned at 60 fps.
import { rounded } from '../../text/numbers.js';

export const TUNED_RATE = 60;

/** The slide starts at this speed, and the lerp's target is this far away. */
export const START_SPEED = 12;
export const TARGET = 4;

/** In both motions, the line with this index has the fault or its cure. */
const SUBJECT = 1;

/** @type {(keep: number, cure: string) => string[]} */
function slide(keep, cure) {
  const factor = { none: keep, 'times-dt': `${keep} * dt`, power: `${keep} ** (${TUNED_RATE} * dt)` }[cure];
  return ['const old = velocity;', `velocity *= ${factor};`, 'position += (old + velocity) / 2 * dt;'];
}

/** @type {typeof slide} */
function lerp(keep, cure) {
  const share = rounded(1 - keep, 12);
  const amount = {
    none: share,
    'times-dt': `${share} * ${TUNED_RATE} * dt`,
    power: `1 - ${keep} ** (${TUNED_RATE} * dt)`,
  }[cure];
  return [
    `const target = ${TARGET};`,
    `const share = ${amount};`,
    'position += (target - position) * share;',
  ];
}

/** @type {(settings: import('../shared/view.js').Settings) => import('../shared/figure.js').Listing} */
export function dampingListing({ motion, keep, cure }) {
  const lines = (motion === 'slide' ? slide : lerp)(keep, cure);
  if (cure !== 'power') return { lines, faulty: [SUBJECT] };
  const halfLife = `const halfLife = Math.log(0.5) / Math.log(${keep}) / ${TUNED_RATE};`;
  return { lines: [...lines, halfLife], highlighted: [SUBJECT] };
}
