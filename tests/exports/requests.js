// The jumps that are exported and run: every loop with and without every extra, and each remedy.
import { load } from '../../web/engine/index.js';
import { exportCode } from '../../web/export/index.js';
import { code as en } from '../../web/text/en/code.js';
import { code as ko } from '../../web/text/ko/code.js';

const core = await load();

export const WORDS = { en, ko };
export const RATES = [30, 60, 144];

const INTEGRATORS = ['explicit-euler', 'semi-implicit-euler', 'velocity-verlet'];
const BUTTONS = { doubleJump: true, shortHop: true };

// `moves` is the speed at which the player really leaves the ground, in the loop's own units.
const LOOPS = [
  { unit: 'm', moves: 6.3, options: { speed: 6.3, gravity: -9.81 } },
  { unit: 'px', moves: 310, options: { speed: -310, gravity: 11, mistake: 'gravity-without-dt' } },
  { unit: 'm', moves: 9, options: { speed: 540, gravity: 9.81, mistake: 'launch-times-dt' } },
  { unit: 'px', moves: 8, options: { speed: 8, gravity: 19, mistake: 'move-without-dt', forward: 3 } },
  { unit: 'px', moves: 520, options: { speed: 520, gravity: 1960, mistake: 'half-gravity' } },
];

const ownLoops = INTEGRATORS.flatMap((integrator) =>
  LOOPS.flatMap(({ unit, moves, options }) => {
    const plain = { ...options, integrator, fps: 60 };
    const extras = {
      drag: 0.6,
      fallGravity: 1.7,
      maxFall: 0.6 * moves,
      releaseCut: 0.7,
      launchGravity: false,
    };
    const name = `${integrator}, ${options.mistake ?? 'no mistake'}`;
    return [
      { name, unit, options: plain },
      { name: `${name}, every extra`, unit, options: { ...plain, ...extras }, ...BUTTONS },
    ];
  }),
);

const rounded = INTEGRATORS.map((integrator) => ({
  name: `${integrator}, rounded speeds`,
  unit: 'px',
  options: { speed: 500, gravity: 1300, fps: 60, integrator, roundSpeed: true, forward: 150 },
}));

const PER_FRAME = { speed: 12, gravity: 0.45, dt: 1, forward: 3, maxFall: 9, secondJumpSpeed: 7 };
const DRAGGED = { speed: 9, gravity: 14, fps: 50, drag: 0.8, secondJumpSpeed: -4, secondJumpMode: 'add' };

export const REQUESTS = [
  ...ownLoops,
  ...rounded,
  {
    name: 'speeds that round from a half',
    unit: 'px',
    options: { speed: 120, gravity: 160, fps: 64, fixedStep: 1 / 64, roundSpeed: true },
  },
  {
    name: 'a speed of just 0 at the top, before a heavier fall',
    unit: 'px',
    options: { speed: 900, gravity: 3000, fps: 60, fallGravity: 2.5 },
  },
  {
    name: 'no steering',
    unit: 'm',
    options: { speed: 5, gravity: 9.81, fps: 144, forward: 0 },
    shortHop: true,
  },
  { name: 'a double jump alone', unit: 'm', options: { speed: 7, gravity: 20, fps: 30 }, doubleJump: true },
  { name: 'retuned from per-frame constants', unit: 'px', options: core.retune(PER_FRAME, 60), ...BUTTONS },
  { name: 'retuned with drag, adding jumps', unit: 'm', options: core.retune(DRAGGED, 50), ...BUTTONS },
  {
    name: 'a fixed step from per-frame constants',
    unit: 'px',
    options: { ...core.perSecond(PER_FRAME, 60), secondJumpMode: 'add', fixedStep: 1 / 60 },
    ...BUTTONS,
  },
  { name: 'a fixed step with drag', unit: 'm', options: { ...DRAGGED, fixedStep: 0.02 }, ...BUTTONS },
  {
    name: 'a fixed step of 59.94 Hz',
    unit: 'px',
    options: { speed: 400, gravity: 980, fps: 60, fixedStep: 1 / 59.94 },
  },
  { name: 'RK4', unit: 'm', options: { speed: 6, gravity: 9.81, fps: 60, integrator: 'rk4' } },
];

/** Each request as a file in each language, together with what it came from. */
export const exportAll = (id, requests) =>
  requests.flatMap((request) =>
    Object.entries(WORDS).map(([language, words]) => ({
      ...request,
      ...exportCode(id, request, words),
      name: `${request.name} (${language})`,
    })),
  );
