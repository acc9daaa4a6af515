// The order of the lines in each integrator, side by side as in c/src/stepping/integrators.h.

/** @typedef {import('./source-text.js').Lines} Lines */

/**
 * Prints an integrator. `speedLost` is the expression for what gravity and drag take in one step.
 * @typedef {(step: import('./step.js').StepPrinter, speedLost: string) => import('./step.js').Motion} Integrator
 */

/** @type {Integrator} */
const explicitEuler = (step, speedLost) => ({
  before: [],
  move: step.move(),
  after: [step.comment('positionFirst'), step.gravityComment, step.accelerate(speedLost)],
});

/** @type {Integrator} */
const semiImplicitEuler = (step, speedLost) => ({
  before: [step.comment('velocityFirst'), step.gravityComment, step.accelerate(speedLost)],
  move: step.move(),
  after: [],
});

/**
 * Verlet as half of the change in speed before the move, and half after. An engine can then do the moving.
 * @type {Integrator}
 */
function verletByHalves(step, speedLost) {
  const { syntax, options, notation } = step;
  const value = `${speedLost} / ${syntax.number(2)}`;
  const isNamed = notation.verlet !== 'repeated-half';
  const half = isNamed ? 'half' : value;
  const dragged = `${half} * (${syntax.number(1)} - ${syntax.constant('drag')} * ${notation.dt})`;
  return {
    before: [
      step.comment('verlet'),
      step.gravityComment,
      isNamed && syntax.local('float', half, value),
      step.accelerate(half),
    ],
    move: step.move(),
    after: options.drag ? [step.comment('verletDrag'), step.accelerate(dragged)] : step.accelerate(half),
  };
}

/**
 * Verlet as a move at the average of the old and new speeds, which is how the essay explains it.
 * @type {Integrator}
 */
function verletByAverage(step, speedLost) {
  const { syntax, notation } = step;
  return {
    before: [
      syntax.local('float', 'old', notation.velocity),
      step.accelerate(speedLost),
      syntax.local('float', 'average', `(old + ${notation.velocity}) / ${syntax.number(2)}`),
    ],
    move: step.move('average'),
    after: [],
  };
}

/** @type {Integrator} */
const velocityVerlet = (step, speedLost) =>
  step.notation.verlet === 'average' ? verletByAverage(step, speedLost) : verletByHalves(step, speedLost);

/**
 * RK4 steps the position and the velocity together, as `now`. It is only ever shown as an outline.
 * @type {Integrator}
 */
const rk4 = ({ syntax, notation: { dt } }) => ({
  before: [
    syntax.local('float', 'a', 'slope(now)'),
    syntax.local('float', 'b', `slope(now + a * ${dt} / 2)`),
    syntax.local('float', 'c', `slope(now + b * ${dt} / 2)`),
    syntax.local('float', 'd', `slope(now + c * ${dt})`),
  ],
  move: syntax.assign('now', '+', `(a + 2*b + 2*c + d) * ${dt}/6`),
  after: [],
});

/** @type {Record<string, Integrator>} */
export const INTEGRATORS = {
  'explicit-euler': explicitEuler,
  'semi-implicit-euler': semiImplicitEuler,
  'velocity-verlet': velocityVerlet,
  rk4,
};
