// A user's strict TypeScript. Each expected error shows that the type in question is not `any`.
import { load, type Core, type Jump, type JumpOptions } from 'jump-arc';
import type { Problem, Report, Spring, SpringOptions, Suspect } from 'jump-arc';
import type { CheckScriptOptions, ScriptCheck, ScriptRun } from 'jump-arc';
import { JumpArcElement } from 'jump-arc/element';
import { exportCode, targets, type Export, type Request } from 'jump-arc/export';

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

const scriptOptions: CheckScriptOptions = { given: { jumpForce: 12, alive: true, onFloor: 'grounded' } };
const check: ScriptCheck = core.checkScript('', scriptOptions);
const run: ScriptRun = core.runScript('', { fps: 30, hold: 0.1, language: 'C#' });
export const fromScript: [Float64Array, number, string?] = [
  run.y,
  check.findings[0].line,
  check.patch?.source,
];
// @ts-expect-error There is no such meaning.
core.checkScript('', { given: { jumpForce: '12' } });

export type Released = [
  Problem['option'],
  Report['observed'],
  Spring['growth'],
  SpringOptions['dt'],
  Suspect['miss'],
];

const request: Request = { options: { speed: 6, gravity: 9.81, fps: 60 }, unit: 'm', shortHop: true };
const file: Export = exportCode(targets[0].id, request);
export const exported: [string, Float64Array] = [file.text, core.sweep(file.runs, [30, 60])];
// @ts-expect-error There is no such unit.
exportCode('c', { ...request, unit: 'ft' });
// @ts-expect-error A label is text.
targets[0].label.toFixed();

const element = new JumpArcElement();
document.body.append(element);
export const result = element.result;
export const apex: number = element.result.stepped.apex;
export const messages: string[] = element.problems.map(({ message }) => message);
export const canvas: HTMLCanvasElement = element.snapshot({ width: 300 });
element.settings = { dt: 0.1 };
await element.ready;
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
