// The lines of one step, in the order of c/src/step.h. Every integrator is written as what happens
// to the speed before the move and after it, so that an engine can do the moving.
import { paragraphs } from './lines.js';
import { comment } from './syntax.js';

/** @typedef {import('./index.js').Draft} Draft */
/** @typedef {import('./lines.js').Lines} Lines */

/**
 * What a target calls the things that a step reads.
 * @typedef {object} Names
 * @property {string} vy
 * @property {string} dt
 * @property {string} grounded
 * @property {string} pressed
 * @property {string} released
 * @property {boolean} [yDown]
 * @property {boolean} [keepsLaunching] `launching` is a field that the target declares
 */

/** @type {(names: Names) => { sign: string, up: '+' | '-', down: '+' | '-', above: string }} */
const directions = ({ yDown }) =>
  yDown ? { sign: '-', up: '-', down: '+', above: '<' } : { sign: '', up: '+', down: '-', above: '>' };

/** @type {(draft: Draft, names: Names) => string} */
const launchSpeed = ({ syntax, runs }, { dt }) =>
  syntax.constant('jumpSpeed') + (runs.mistake === 'launch-times-dt' ? ` * ${dt}` : '');

/** @type {(draft: Draft, names: Names) => Lines} */
function launch(draft, names) {
  const { syntax, runs, words } = draft;
  const test = `${names.pressed} ${syntax.and} ${names.grounded}`;
  const named = names.keepsLaunching
    ? syntax.assign('launching', '', test)
    : runs.launchGravity === false && syntax.local('bool', 'launching', test);
  const jump = syntax.assign(names.vy, '', directions(names).sign + launchSpeed(draft, names));
  return [
    named,
    runs.mistake === 'launch-times-dt' && comment(syntax, words.launchTimesDt),
    syntax.control('if', named ? 'launching' : test, jump),
  ];
}

/** @type {(draft: Draft, names: Names) => Lines} */
function release({ syntax, words }, names) {
  const rising = `${names.vy} ${directions(names).above} ${syntax.number(0)}`;
  const cut = syntax.assign(names.vy, '*', syntax.constant('releaseCut'));
  return [
    comment(syntax, words.shortHop),
    syntax.control('if', `${names.released} ${syntax.and} ${rising}`, cut),
  ];
}

/** @type {(draft: Draft, names: Names) => Lines} */
function secondJump(draft, names) {
  const { syntax, runs, words } = draft;
  const { sign, up } = directions(names);
  const ready = syntax.field('canDoubleJump');
  const speed = 'secondJumpSpeed' in runs ? syntax.constant('doubleJumpSpeed') : launchSpeed(draft, names);
  const adds = runs.secondJumpMode === 'add';
  return [
    comment(syntax, adds ? words.doubleJumpAdds : words.doubleJumpSets),
    syntax.control('if', names.grounded, syntax.assign(ready, '', 'true')),
    syntax.control('if', [names.pressed, syntax.not + names.grounded, ready].join(` ${syntax.and} `), [
      adds ? syntax.assign(names.vy, up, speed) : syntax.assign(names.vy, '', sign + speed),
      syntax.assign(ready, '', 'false'),
    ]),
  ];
}

/** @type {(draft: Draft, names: Names) => { lines: Lines, gravity: string }} */
function chooseGravity({ syntax, runs, words }, names) {
  const { sign, above } = directions(names);
  /** @type {Lines[]} */
  const lines = [];
  let gravity = syntax.constant('gravity');
  if ('fallGravity' in runs) {
    const rising = `${names.vy} ${above} ${sign}${syntax.constant('apexSpeed')}`;
    const falling = `${gravity} * ${syntax.constant('fallMultiplier')}`;
    const name = runs.launchGravity === false ? 'pull' : 'gravity';
    lines.push(syntax.local('float', name, syntax.choose(rising, gravity, falling)));
    gravity = name;
  }
  if (runs.launchGravity === false) {
    const value = syntax.choose('launching', syntax.number(0), gravity);
    lines.push(comment(syntax, words.noLaunchGravity), syntax.local('float', 'gravity', value));
    gravity = 'gravity';
  }
  return { lines, gravity };
}

/**
 * The speed that one step takes away, as a product unless `gravity-without-dt` meets drag.
 * @type {(draft: Draft, names: Names, gravity: string) => string}
 */
function speedLost({ syntax, runs }, names, gravity) {
  const pull = runs.mistake === 'half-gravity' ? `${syntax.number(0.5)} * ${gravity}` : gravity;
  const both = `${pull} ${directions(names).up} ${syntax.constant('drag')} * ${names.vy}`;
  if (runs.mistake === 'gravity-without-dt') return runs.drag ? `${both} * ${names.dt}` : pull;
  return `${runs.drag ? `(${both})` : pull} * ${names.dt}`;
}

/** @type {(draft: Draft, names: Names, lost: string) => { before: Lines, after: Lines }} */
function integrate({ syntax, runs, words }, names, lost) {
  const { vy, dt, yDown } = names;
  const limit = syntax.constant('maxFallSpeed');
  const capped = yDown ? `${syntax.min}(${vy}, ${limit})` : `${syntax.max}(${vy}, -${limit})`;
  /** @type {(amount: string) => Lines} */
  const slow = (amount) => [
    syntax.assign(vy, directions(names).down, amount),
    'maxFall' in runs && syntax.assign(vy, '', capped),
  ];
  const flaw =
    (runs.mistake === 'gravity-without-dt' && comment(syntax, words.gravityWithoutDt)) ||
    (runs.mistake === 'half-gravity' && comment(syntax, words.halfGravity));
  const isSum = runs.mistake === 'gravity-without-dt' && Boolean(runs.drag);
  const whole = isSum ? `(${lost})` : lost;

  if (runs.integrator === 'explicit-euler') {
    return { before: false, after: [comment(syntax, words.positionFirst), flaw, slow(whole)] };
  }
  if (runs.integrator !== 'velocity-verlet') {
    return { before: [comment(syntax, words.velocityFirst), flaw, slow(whole)], after: false };
  }
  const eased = `half * (${syntax.number(1)} - ${syntax.constant('drag')} * ${dt})`;
  return {
    before: [
      comment(syntax, words.verlet),
      flaw,
      syntax.local('float', 'half', `${whole} / ${syntax.number(2)}`),
      slow('half'),
    ],
    after: runs.drag ? [comment(syntax, words.verletDrag), slow(eased)] : slow('half'),
  };
}

/**
 * @param {Draft} draft
 * @param {Names} names
 * @returns {{ buttons: Lines, before: Lines, after: Lines }} in order; the move goes before `after`
 */
export function step(draft, names) {
  const { syntax, runs, words } = draft;
  const { lines, gravity } = chooseGravity(draft, names);
  const { before, after } = integrate(draft, names, speedLost(draft, names, gravity));
  const rounding = runs.roundSpeed && [
    comment(syntax, words.roundSpeed),
    syntax.assign(names.vy, '', syntax.round(names.vy)),
  ];
  return {
    buttons: paragraphs(
      launch(draft, names),
      draft.shortHop && release(draft, names),
      draft.doubleJump && secondJump(draft, names),
    ),
    before: [lines, before],
    after: (after || rounding) && [after, rounding],
  };
}
