// <jump-arc> as a page's script sees it: attributes, properties, events and each figure's result.
import fc from 'fast-check';
import { openPost, SCRIPT, SITE } from '../browser/guest-host.js';
import { SEED } from '../core/arbitrary.js';
import { pin } from './pin.js';

const FIGURES = `compare naive velocity steps parabola area order spring frame-rate height frames plane double
  cannon convergence play`.split(/\s+/);

/** Values for each attribute, in the spellings that writers use. */
const VALUES = {
  gravity: ['12', '-20', '981 cm/s²', '9,81'],
  'time-to-apex': ['0.5', '400 ms'],
  'jump-height': ['1.5', '250 cm', '3 px', '2미터'],
  speed: ['6', '-9.5f', '7 m/s'],
  power: ['9'],
  angle: ['35', '50°'],
  dt: ['0.1', '1/30', '20 ms', '40 fps', '0.05초'],
  fps: ['24', '50 Hz', '25 ms', '30프레임'],
  'frame-times': ['0.02;0.05', '16 ms, 33 ms'],
  integrator: ['explicit-euler', 'Verlet', 'RK4'],
  forward: ['3'],
  heading: ['45'],
  'fixed-step': ['0.025', 'off'],
  drop: ['1.5'],
  'max-fall': ['4', 'none'],
  'fall-gravity': ['2x'],
  drag: ['0.5'],
  buoyancy: ['20%'],
  'second-jump-at': ['0.3', 'off'],
  'second-jump-speed': ['5'],
  'second-jump-mode': ['add'],
  'second-jump-forward': ['1'],
  'release-at': ['0.2'],
  'release-cut': ['0.3'],
  scale: ['2'],
  'launch-gravity': ['false'],
  'round-speed': ['', 'no'],
  mistake: ['half-gravity'],
  stiffness: ['30'],
  steps: ['40'],
  unit: ['px'],
  time: ['0.3'],
  overlay: [''],
  'sink-speed': ['2.5'],
  line: ['3'],
  'lag-spike': ['true'],
  body: ['rigidbody'],
  'ledge-height': ['1.2'],
};

/** Runs in the page: the attributes that a figure takes, each tried alone. */
async function attributesTaken([figure, values]) {
  const taken = [];
  for (const [attribute, [text]] of Object.entries(values)) {
    document.body.innerHTML = `<jump-arc figure="${figure}" ${attribute}="${text}"></jump-arc>`;
    const element = document.querySelector('jump-arc');
    await element.ready;
    if (!element.problems.some(({ message }) => message.includes('is not an option'))) taken.push(attribute);
  }
  return taken;
}

/** For each figure: its defaults, each attribute in a seeded mix with others, and an invalid value. */
async function figureCases() {
  const page = await openPost(SCRIPT);
  const cases = {};
  for (const figure of FIGURES) {
    const taken = await page.evaluate(attributesTaken, [figure, VALUES]);
    const pair = (name) => fc.tuple(fc.constant(name), fc.constantFrom(...VALUES[name]));
    const other = fc.constantFrom(...taken).chain(pair);
    const mixes = taken.flatMap((name, i) =>
      fc.sample(fc.tuple(other, pair(name)), { seed: SEED + i, numRuns: 1 }).map(Object.fromEntries),
    );
    cases[figure] = [{}, ...mixes, { [taken[0]]: 'lots' }].map((attributes) => ({ figure, ...attributes }));
  }
  return cases;
}

/** Runs in the page: what an element with each set of attributes shows to a script. */
async function readElements(cases) {
  const propertyOf = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const observed = [];
  for (const attributes of cases) {
    const element = document.createElement('jump-arc');
    for (const [name, text] of Object.entries(attributes)) element.setAttribute(name, text);
    document.body.replaceChildren(element);
    await element.ready;
    const { result, settings, duration, problems, facts, shadowRoot } = element;
    const inputs = [...shadowRoot.querySelectorAll('input[name]')];
    observed.push({
      result,
      settings,
      settingNames: Object.keys(settings).sort(),
      duration,
      problems: problems.map(({ attribute }) => attribute),
      properties: Object.keys(attributes).map((name) => element[propertyOf(name)]),
      facts: { offers: Object.keys(facts) },
      inputs: { offers: inputs.map(({ type, name }) => `${type} ${name}`) },
    });
  }
  return observed;
}

pin('figures', {
  cases: figureCases,
  observe: async (cases) => (await openPost(SCRIPT)).evaluate(readElements, cases),
});

/** Programs that run in the page, on an element that has loaded. Each gives what it saw. */
const PROGRAMS = {
  'attributes have properties': (element) => ({
    attributes: { offers: element.constructor.observedAttributes },
    properties: {
      offers: Object.getOwnPropertyNames(element.constructor.prototype).filter(
        (name) => !/Callback$/.test(name),
      ),
    },
  }),

  'a property sets its attribute, and replaces its group': (element) => {
    element.setAttribute('dt', '0.1');
    Object.assign(element, { fps: 20, jumpHeight: 5, frameTimes: null, roundSpeed: false, theme: 'dark' });
    const { dt, fps, gravity, theme, controls } = element;
    const attributes = [...element.attributes].map(({ name, value }) => `${name}=${value}`);
    return { attributes, dt, fps, gravity, theme, controls, apex: element.result.stepped.apex };
  },

  'settings lie over the attributes until one is set again': (element) => {
    element.dt = 0.1;
    element.settings = { dt: '1/20', 'jump-height': 5 };
    const over = element.settings;
    element.dt = 0.1;
    const after = element.settings;
    element.settings = {};
    return [over, after, element.settings];
  },

  'a slider sets its setting': (element) => {
    const slider = element.shadowRoot.querySelector('input[type=range][name=gravity]');
    slider.value = '20';
    slider.dispatchEvent(new Event('input'));
    return [element.gravity, element.settings, element.getAttribute('gravity')];
  },

  'events bubble with their details': async (element) => {
    const heard = {};
    const next = (type) =>
      new Promise((resolve) => document.addEventListener(type, resolve, { once: true })).then((event) => {
        const types = Object.entries(event.detail).map(([key, value]) => [key, typeof value]);
        const { composed, target, detail } = event;
        const { attribute, settings } = detail;
        heard[type] = {
          composed,
          isOwn: target === element,
          types: Object.fromEntries(types),
          attribute,
          settings,
        };
      });
    const all = Promise.all(['jump-arc-change', 'jump-arc-error', 'jump-arc-frame'].map(next));
    element.dt = 0.1;
    element.gravity = 0;
    element.shadowRoot.querySelector('button[aria-label=Play]').click();
    await all;
    return heard;
  },

  'a snapshot has the size asked for': (element) =>
    [undefined, { width: 300, height: 200, ratio: 1, progress: 0.5 }].map((options) => {
      const { localName, width, height } = element.snapshot(options);
      return { localName, width, height };
    }),

  'controls, height, theme and lang shape the figure': (element) => {
    Object.assign(element, { controls: 'dt gravity', height: 400, theme: 'dark', lang: 'ko' });
    const isKorean = /\p{Script=Hangul}/u.test(element.description);
    const inputs = [...element.shadowRoot.querySelectorAll('input[name]')];
    const { colorScheme } = getComputedStyle(inputs[0]);
    const { height } = element.getBoundingClientRect();
    return { isKorean, inputs: inputs.map(({ name }) => name), colorScheme, height };
  },

  'invalid attributes are named': (element) => {
    Object.assign(element, { figure: 'none', theme: 'pink', controls: 'nothing', height: 5 });
    element.setAttribute('jumpheight', '2');
    return element.problems.map(({ attribute }) => attribute).sort();
  },

  'the caption is a part, and actions have a slot': (element) => {
    element.innerHTML = '<button slot="actions">Mine</button><p>Fallback</p>';
    document.head.insertAdjacentHTML('beforeend', '<style>jump-arc::part(caption) { order: 7 }</style>');
    const { order } = getComputedStyle(element.shadowRoot.querySelector('[part~=caption]'));
    return { order, shown: [...element.children].map((child) => child.checkVisibility()) };
  },
};

pin('element', {
  cases: () =>
    Object.fromEntries(Object.keys(PROGRAMS).map((name) => [name, ['jump-arc.js', 'jump-arc-compare.js']])),
  async observe(scripts, name) {
    const observed = [];
    for (const script of scripts) {
      const page = await openPost(`<script src="${SITE}${script}"></script><jump-arc></jump-arc>`);
      observed.push(await page.locator('jump-arc').evaluate(PROGRAMS[name]));
    }
    return observed;
  },
});
