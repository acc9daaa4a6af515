// The element: attributes and properties in, a figure and events out.
import { html, render } from 'lit/html.js';
import { FONT, PALETTES } from '../drawing/palette.js';
import { readoutOf, viewOf } from '../figures/view.js';
import { writeSetting } from '../settings/spelling.js';
import { attributeOf, merge, NAMES, propertyOf, replaces } from '../settings/table.js';
import { cancel, nextFrame } from './clock.js';
import { fallbackOf, frameOf } from './frame.js';
import { firstLanguage, hasLightText, languageTags, prefers, watchHost } from './host.js';
import { loaded } from './loading.js';
import { readLooks } from './looks.js';
import { noticesOf, sentences } from './notices.js';
import { paint, Picture } from './picture.js';
import { entries, listeners, register } from './registry.js';
import { plain } from './rich.js';
import { State } from './state.js';
import { STYLES } from './styles.js';

/** @typedef {import('../settings/table.js').Settings} Settings */
/** @typedef {import('../figures/view.js').View} View */
/** @typedef {import('./notices.js').Notice} Notice */

/** How long, in ms, the controls must rest before a screen reader hears the result. */
const SETTLE = 500;

/** Attributes that a property mirrors, besides `lang`. */
const ATTRIBUTES = ['figure', 'theme', 'controls', 'height', ...NAMES.keys()];

/** A setting may also go by its attribute or its property. @type {(settings: Settings) => Record<string, string>} */
const asText = (settings) =>
  Object.fromEntries(
    Object.entries(settings ?? {}).map(([name, value]) => [
      NAMES.get(attributeOf(name)) ?? name,
      writeSetting(value),
    ]),
  );

/** @type {CSSStyleSheet | undefined} */
let sheet;

const Base = globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (/** @type {unknown} */ (Object));

export class JumpArcElement extends Base {
  static observedAttributes = ['lang', ...ATTRIBUTES];

  /** How a second script on a page adds its figures. Not for other use. */
  static register = register;

  #root = this.attachShadow({ mode: 'open' });
  #picture = new Picture((changes, done) => this.#drag(changes, done));
  /** @type {State | undefined} */
  #state;
  /** @type {View | undefined} */
  #view;
  /** What `settings` was given before there was a figure. @type {Record<string, string> | undefined} */
  #waiting;
  /** @type {(() => void) | undefined} */
  #render;
  /** @type {AbortController | undefined} */
  #connection;
  /** @type {Notice[]} */
  #problems = [];
  #palette = PALETTES.light;
  #stale = true;
  #visible = false;
  #tableOpen = false;
  #announced = '';
  #settling = 0;

  /** The core's result for the current settings. Undefined until the figure has loaded. */
  get result() {
    return this.#current()?.result;
  }

  /** The settings that are not the figure's defaults. Setting it replaces the reader's changes. */
  get settings() {
    this.#current();
    return this.#state?.differences ?? {};
  }

  /** @param {Settings} settings values, or text as in attributes */
  set settings(settings) {
    this.#waiting = asText(settings);
    this.#invalidate();
  }

  /** The figure's numbers by name, as its readout writes them. */
  get facts() {
    return this.#current()?.facts ?? {};
  }

  /** What the figure shows, in a sentence or two. */
  get description() {
    const view = this.#current();
    return view && this.#state
      ? plain(`${view.words.caption} ${readoutOf(this.#state.figure, view)}`, view.facts)
      : '';
  }

  /** What was wrong with the attributes and settings, in the figure's language. */
  get problems() {
    this.#current();
    return [...this.#problems];
  }

  /** Settles once WebAssembly has started, or failed to. */
  get ready() {
    const waits = [...entries.values()].map(
      ({ start }) => new Promise((done) => loaded(start, () => done(0)) && done(0)),
    );
    return Promise.all(waits).then(() => void this.#current());
  }

  /** How many seconds the figure's animation lasts; 0 if it has none. */
  get duration() {
    return (this.#current()?.duration ?? 0) / (this.#state?.pace ?? 1);
  }

  /**
   * Draws the figure on a canvas of its own.
   * @param {{ width?: number, height?: number, ratio?: number, progress?: number }} [options] a size in
   *   CSS pixels, pixels for each of those, and how far the animation is, from 0 to 1
   */
  snapshot({ width = 640, height = 360, ratio = 2, progress } = {}) {
    const [view, state] = [this.#current(), this.#state];
    if (!view || !state) throw new Error('The figure has not loaded.');
    const canvas = document.createElement('canvas');
    const time = progress === undefined ? view.time : progress * view.duration;
    const still = viewOf(state.figure, state.outcome, view.words, { time, own: view.own });
    paint(canvas, { width, height, ratio }, state, still, this.#palette);
    return canvas;
  }

  /** @ignore */
  connectedCallback() {
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLES);
    this.#root.adoptedStyleSheets = [sheet];
    // A property that was set before the element was defined hides its setter.
    for (const [property, value] of Object.entries(this)) {
      if (Reflect.deleteProperty(this, property)) Reflect.set(this, property, value);
    }

    const { signal } = (this.#connection = new AbortController());
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      this.#picture.size = { width: contentRect.width, height: contentRect.height };
      this.#draw();
    });
    const sights = new IntersectionObserver((sightings) => {
      this.#visible = sightings[sightings.length - 1].isIntersecting;
      this.#wake();
    });
    sizes.observe(this.#picture.node);
    sights.observe(this.#picture.node);
    listeners.add(this.#invalidate);
    watchHost(this.#invalidate, signal);
    addEventListener('beforeprint', () => this.#draw(true), { signal });
    signal.addEventListener('abort', () => {
      sizes.disconnect();
      sights.disconnect();
      listeners.delete(this.#invalidate);
      cancel(this.#frame);
      clearTimeout(this.#settling);
      this.#visible = false;
    });
    this.#invalidate();
  }

  /** @ignore */
  disconnectedCallback() {
    this.#connection?.abort();
  }

  /** @ignore @param {string} attribute */
  attributeChangedCallback(attribute) {
    const name = NAMES.get(attribute);
    if (name) this.#state?.forget(name);
    this.#invalidate();
  }

  #invalidate = () => {
    this.#stale = true;
    queueMicrotask(() => this.#current());
  };

  #current() {
    if (this.#stale && this.isConnected) {
      this.#stale = false;
      this.#update();
    }
    return this.#view;
  }

  /** Reads everything anew, and tells listeners what came of it. */
  #update() {
    const name = (this.getAttribute('figure') ?? '').trim().toLowerCase() || 'compare';
    const known = entries.get(name);
    const entry = known ?? this.#state?.entry ?? [...entries.values()][0];
    const lang = firstLanguage(languageTags(this), entry.words);
    const words = entry.words[lang];
    const looks = readLooks(this, entry.figure);
    if (!known)
      looks.problems.push({ code: 'notChoice', option: 'figure', value: name, allowed: [...entries.keys()] });
    const status = loaded(entry.start, this.#invalidate);
    if (status !== true || !(known || this.#state)) {
      const notices = noticesOf(looks.problems, entry, lang, looks.shows);
      if (typeof status === 'string')
        notices.push({ attribute: '', message: plain(words.blocked, { cause: status }) });
      render(fallbackOf(sentences(notices)), this.#root);
      return this.#report(notices);
    }

    if (this.#state?.entry !== entry) this.#state = new State(entry);
    const state = this.#state;
    const before = state.outcome.result;
    if (this.#waiting) state.restart(this.#waiting);
    this.#waiting = undefined;
    const given = [...NAMES].filter(([attribute]) => this.hasAttribute(attribute));
    state.update(
      Object.fromEntries(given.map(([key, setting]) => [setting, `${this.getAttribute(key)}`])),
      words,
    );

    const notices = noticesOf([...looks.problems, ...state.outcome.faults], entry, lang, looks.shows);
    const messageAt = (/** @type {string=} */ at) => sentences(notices.filter(({ beside }) => beside === at));

    const theme = looks.theme ?? (hasLightText(this) ? 'dark' : 'light');
    this.#palette = PALETTES[prefers('forced-colors: active') ? 'forced' : theme];
    const variables = Object.entries({ ...this.#palette, ...looks.variables, font: FONT });
    const style = `color-scheme:${theme};${variables.map(([key, value]) => `--${key}:${value}`).join(';')}`;

    this.#render = () => {
      const view = (this.#view = viewOf(state.figure, state.outcome, words, state.live));
      const frame = frameOf(
        { state, view, change: this.#change, messageAt },
        {
          picture: this.#picture.node,
          shows: looks.shows,
          inRow: looks.inRow,
          playing: state.playing,
          tableOpen: this.#tableOpen,
          announced: this.#announced,
          actions: this.#actions,
        },
      );
      this.#picture.canvas.ariaLabel = plain(readoutOf(state.figure, view), view.facts);
      render(
        html`<i class="probe" @transitionend=${this.#invalidate}></i>
          <div class="root" lang=${lang} .style=${style}>${frame}</div>`,
        this.#root,
      );
    };
    this.#render();
    this.#wake();
    this.#report(notices);
    if (state.outcome.result !== before)
      this.#emit('change', { result: this.result, settings: this.settings });
  }

  /** @param {Notice[]} notices */
  #report(notices) {
    const told = sentences(this.#problems);
    this.#problems = notices.map(({ attribute, message }) => ({ attribute, message }));
    for (const problem of this.#problems) if (!told.includes(problem.message)) this.#emit('error', problem);
  }

  /** @type {(kind: string, detail: unknown) => void} */
  #emit(kind, detail) {
    this.dispatchEvent(new CustomEvent(`jump-arc-${kind}`, { detail, bubbles: true, composed: true }));
  }

  /** @type {import('./controls.js').Panel['change']} */
  #change = (changes, gesture) => {
    const state = this.#state;
    if (!state) return;
    state.changes = merge(state.changes, asText(changes));
    state.axes.gesture = gesture;
    if ('time' in changes) state.stop();
    this.#update();
    this.#announce();
  };

  /** A handle moves a setting as far as its slider would. @type {(changes: Settings, done: boolean) => void} */
  #drag(changes, done) {
    this.#change(this.#state?.snap(changes) ?? {}, done ? 'slide' : 'drag');
  }

  #announce() {
    clearTimeout(this.#settling);
    this.#settling = window.setTimeout(() => {
      this.#announced = this.#picture.canvas.ariaLabel ?? '';
      this.#render?.();
    }, SETTLE);
  }

  #actions = {
    set: (/** @type {Settings} */ changes) => this.#change(changes, 'slide'),
    wake: () => this.#wake(),
    togglePlay: () => {
      if (!this.#view) return;
      const { time, duration } = this.#view;
      if (this.#state?.playing) return this.#change({ time: +time.toPrecision(3) }, 'slide');
      this.#state?.play(time < duration * 0.99 ? time : 0);
      this.#wake();
    },
    toggleTable: () => {
      this.#tableOpen = !this.#tableOpen;
      this.#render?.();
    },
    reset: () => {
      this.settings = {};
      this.#announce();
    },
  };

  #wake() {
    if (this.#visible) nextFrame(this.#frame);
  }

  /** @param {number} seconds */
  #frame = (seconds) => {
    const [view, state] = [this.#current(), this.#state];
    if (!view || !state || !this.#visible) return;
    const { moved, more, settled } = state.advance(view, seconds, prefers('prefers-reduced-motion: reduce'));
    if (moved) {
      this.#render?.();
      this.#emit('frame', { time: this.#view?.time });
    }
    if (settled) this.#announce();
    this.#draw();
    if (more) this.#wake();
  };

  #draw(always = this.#visible) {
    const { width, height } = this.#picture.size;
    if (always && width && height && this.#view && this.#state) {
      this.#picture.draw(this.#state, this.#view, this.#palette);
    }
  }

  static {
    for (const attribute of ATTRIBUTES) {
      Object.defineProperty(this.prototype, propertyOf(attribute), {
        /** @this {JumpArcElement} */
        get() {
          const name = NAMES.get(attribute);
          return (
            (name && this.#current() ? this.#state?.valueOf(name) : this.getAttribute(attribute)) ?? undefined
          );
        },
        /** @this {JumpArcElement} @param {unknown} value */
        set(value) {
          if (value == null) this.removeAttribute(attribute);
          else {
            for (const [key, other] of NAMES) {
              if (key !== attribute && replaces(NAMES.get(attribute) ?? '', other)) this.removeAttribute(key);
            }
            this.setAttribute(attribute, writeSetting(value));
          }
        },
      });
    }
  }
}
