// The workbench: six questions, one at a time, with the answers in the link.
import { html, render } from 'lit/html.js';
import { currentLink, keep, stateChanged } from '../address.js';
import { language, onLanguage } from '../language.js';
import { Bench } from './bench.js';
import { forgetCharts } from './charts/chart.js';
import { copyButton } from './copy.js';
import { FIELDS, STEPS } from './fields.js';
import { Form, siftLink } from './form.js';
import { idOf } from './inputs.js';
import { cause } from './questions/cause.js';
import { code } from './questions/code.js';
import { feel } from './questions/feel.js';
import { fix } from './questions/fix.js';
import { game } from './questions/game.js';
import { ledge } from './questions/ledge.js';
import { obstacles } from './questions/obstacles.js';

/** Each gives its markup, or nothing while an earlier answer has a fault. @type {Record<string, (bench: Bench) => unknown>} */
const QUESTIONS = { game, cause, ledge, fix, feel, code };

/** How long, in ms, the keys must rest before a result is announced or half a number is faulted. */
const SETTLE = 700;

/** Only what the reader has touched. @type {Record<string, string>} */
let entered = {};
let settling = 0;
/** @type {HTMLElement} */
let root;

/** @param {Bench} bench */
function markup(bench) {
  const { word, form } = bench;
  const step = form.text('step');
  const body = QUESTIONS[step](bench);
  const [before, after] = [-1, 1].map((by) => STEPS[STEPS.indexOf(step) + by]);
  const link = () => `${location.href.split('#')[0]}#${currentLink({ at: 'game', only: 'game' })}`;
  const tab = (/** @type {string} */ name, /** @type {number} */ i) =>
    html`<button value=${name} aria-current=${name === step && 'step'} @click=${() => actions.go(name)}>
      <b>${i + 1}</b> ${word(`${name}.tab`)}
    </button>`;

  return html`<div class="steps" role="group" aria-label=${word('steps')}>${STEPS.map(tab)}</div>
    <div class="question">
      <h3 id=${idOf('title')} tabindex="-1">${word(`${step}.title`)}</h3>
      ${body ?? obstacles(bench)}
    </div>
    <div class="onward">
      ${before ? html`<button name="back" @click=${() => actions.go(before)}>${word('back')}</button>` : ''}
      ${copyButton(bench, 'link', link)}
      ${
        after
          ? html`<button name="next" class="main" @click=${() => actions.go(after)}>${word('next', { title: word(`${after}.title`) })}</button>`
          : ''
      }
    </div>
    <p class="unseen" role="status"></p>`;
}

const update = () => render(markup(new Bench(entered, language(), actions)), root);

function announce() {
  const results = [...root.querySelectorAll('.result')].map((node) =>
    'description' in node ? node.description : node.textContent,
  );
  const status = /** @type {Element} */ (root.querySelector('.unseen'));
  // A fault is announced by its own message, and the picture beside it is an older one.
  const isFaulty = [...root.querySelectorAll('.message')].some((node) => node.textContent);
  const text = isFaulty ? '' : results.join(' ').replace(/\s+/g, ' ').trim();
  if (status.textContent !== text) status.textContent = text;
}

/**
 * @param {Record<string, string | undefined>} changes
 * @param {boolean} [halfTyped] then the change shows only once the keys rest
 */
function change(changes, halfTyped) {
  const merged = { ...entered, ...changes };
  // In the order of the questions, so that the link reads like the form.
  entered = Object.fromEntries(
    [...FIELDS.keys()].flatMap((name) => (merged[name] === undefined ? [] : [[name, merged[name]]])),
  );
  stateChanged();
  clearTimeout(settling);
  settling = window.setTimeout(() => {
    if (halfTyped) update();
    announce();
  }, SETTLE);
  if (!halfTyped) update();
}

/**
 * Moves no further than it must to show the question, and its top rather than its end.
 * @param {number} top where the page was scrolled to
 */
function bringIntoView(top) {
  scrollTo({ top });
  root.scrollIntoView({ block: root.getBoundingClientRect().top < 0 ? 'start' : 'nearest' });
}

/** @type {import('./bench.js').Actions} */
const actions = {
  set(changes, focus) {
    change(changes);
    const control = focus && root.querySelector(`#${idOf(focus)}, [name=${idOf(focus)}]:checked`);
    if (control instanceof HTMLElement) control.focus();
  },
  type(name, text) {
    // "-" and "0." are on their way to being numbers.
    change({ [name]: text }, Number.isNaN(new Form({ ...entered, [name]: text }).number(name)));
  },
  go(step, focus = 'title') {
    const top = scrollY;
    actions.set({ step: step === STEPS[0] ? undefined : step }, focus);
    // A figure fills in a microtask. Until then the page is too short to hold its place.
    if (focus === 'title') queueMicrotask(() => bringIntoView(top));
  },
};

/** Call once the core has started, and before the address is read. */
export function mountWorkbench() {
  root = /** @type {HTMLElement} */ (document.getElementById('workbench'));
  root.replaceChildren();
  keep('game', {
    read: () => entered,
    restore(values) {
      const link = siftLink(values);
      entered = link.entered;
      forgetCharts();
      update();
      return link.refused;
    },
  });
  onLanguage(update);
  update();
}
