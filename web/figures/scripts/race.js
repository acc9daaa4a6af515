// The lines of the race. Each fault's constants were tuned at 60 fps, where all five make much the same jump.

/**
 * For each fault: the launch speed, the lines of a step, and which of those are at fault.
 * @type {Record<string, { launch: number, step: string[], faulty: number[] }>}
 */
const FAULTS = {
  'line-order': {
    launch: 600,
    step: ['velocity -= 2160 * dt;', 'position += velocity * dt;', 'distance += 150 * dt;'],
    faulty: [0, 1],
  },
  'gravity-without-dt': {
    launch: 600,
    step: ['velocity -= 36;', 'position += velocity * dt;', 'distance += 150 * dt;'],
    faulty: [0],
  },
  'no-dt': {
    launch: 10,
    step: ['velocity -= 0.6;', 'position += velocity;', 'distance += 2.5;'],
    faulty: [0, 1, 2],
  },
  damping: {
    launch: 900,
    step: [
      'velocity -= 1200 * dt;',
      'velocity *= 0.9;',
      'position += velocity * dt;',
      'distance += 150 * dt;',
    ],
    faulty: [1],
  },
  'whole-pixels': {
    launch: 640,
    step: ['velocity -= 2160 * dt;', 'position += Math.trunc(velocity * dt);', 'distance += 150 * dt;'],
    faulty: [1],
  },
};

export const TUNED_RATE = 60;

/** @type {(fault: string, isFixed: boolean) => import('../shared/figure.js').Listing} */
export function raceListing(fault, isFixed) {
  const { launch, step, faulty } = FAULTS[fault];
  const jump = `if (pressed && grounded) velocity = ${launch};`;
  if (!isFixed) return { lines: [jump, ...step], faulty: faulty.map((line) => line + 1) };
  return {
    lines: [
      `const step = 1 / ${TUNED_RATE};`,
      'let saved = 0;',
      jump,
      'for (saved += dt; saved >= step; saved -= step) {',
      ...step.map((line) => `  ${line.replace('dt', 'step')}`),
      '}',
    ],
    highlighted: [3],
  };
}
