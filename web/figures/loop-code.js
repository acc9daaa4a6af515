// One step of each integrator, as a game would write it.

const SPEED_UP = 'velocity += gravity * dt;';
const MOVE = 'position += velocity * dt;';

/** @type {Record<string, string[]>} */
export const STEP_CODE = {
  'explicit-euler': [MOVE, SPEED_UP],
  'semi-implicit-euler': [SPEED_UP, MOVE],
  'velocity-verlet': [
    'old = velocity;',
    SPEED_UP,
    'average = (old + velocity) / 2;',
    'position += average * dt;',
  ],
  rk4: [
    'a = slope(now);',
    'b = slope(now + a * dt / 2);',
    'c = slope(now + b * dt / 2);',
    'd = slope(now + c * dt);',
    'now += (a + 2*b + 2*c + d) * dt/6;',
  ],
};

/**
 * The step, under a line that gives gravity its sign.
 * @param {import('./view.js').View} view
 */
export const loopCode = ({ settings, facts }) => [
  `// gravity = -${facts.gravity}`,
  ...STEP_CODE[settings.integrator ?? 'semi-implicit-euler'],
];
