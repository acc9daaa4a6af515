// A user's strict TypeScript. Each expected error shows that the type in question is not `any`.
import { load, type Core, type Jump, type JumpOptions } from 'jump-arc';
import { JumpArcElement } from 'jump-arc/element';

const core: Core = await load();
const options: JumpOptions = { gravity: 10, speed: 8, dt: 0.2, integrator: 'rk4' };
const jump: Jump = core.simulate(options);

export const heights: Float64Array[] = [jump.stepped.y, jump.exact.y, core.sweep({ height: 2 }, [30, 60])];
export const numbers: number[] = [
  jump.stepped.apex,
  jump.error.path,
  core.launchSpeed({ height: 2, fps: 30 }),
  core.spring({ stiffness: 4, steps: 10 }).stepped.energy[0],
  core.diagnose({ gravity: 10, height: 2, observed: [{ fps: 30, apex: 1.9 }] })[0].miss,
];

// @ts-expect-error There is no such option.
core.simulate({ gravty: 10 });
// @ts-expect-error There is no such integrator.
core.simulate({ integrator: 'leapfrog' });
// @ts-expect-error A step is a number.
core.simulate({ dt: '0.2' });
// @ts-expect-error An apex is a number.
jump.stepped.apex.toUpperCase();

const element = new JumpArcElement();
document.body.append(element);
export const result = element.result;
// @ts-expect-error There is no such property.
element.gravty;

const figure = document.querySelector('jump-arc')!;
figure.jumpHeight = 2;
figure.integrator = 'rk4';
figure.addEventListener('jump-arc-error', ({ detail }) => detail.message.toUpperCase());
// @ts-expect-error There is no such integrator.
figure.integrator = 'leapfrog';
// @ts-expect-error A time is a number.
document.addEventListener('jump-arc-frame', ({ detail }) => detail.time.toUpperCase());
