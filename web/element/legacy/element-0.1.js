// For a page on which a script of version 0.1 came first, and owns <jump-arc>.
//
// That class knows nothing of providers, and would run our figures on its own drawing code. So each of its
// elements is given this version's public members instead, and the old code becomes one provider among the
// others. While a newer renderer shows the figure, the old code renders out of sight and its events are
// dropped. The released code never changes, so it is safe to rely on how it works.
import { propertyOf } from '../../settings/definitions.js';
import { publicMembers } from '../jump-arc.js';
import { ADD_PROVIDER, Providers, RENDERER } from '../providers.js';

/** @typedef {import('../providers.js').Provider} Provider */
/** @typedef {import('../providers.js').Renderer} Renderer */

/** A 0.1 script has these figures, or only the first. It says so itself when it is asked for one that it lacks. */
const FIGURES = [
  'compare',
  'naive',
  'velocity',
  'steps',
  'parabola',
  'area',
  'order',
  'spring',
  'frame-rate',
  'height',
  'frames',
  'plane',
  'double',
  'cannon',
  'convergence',
  'play',
];

/**
 * The old code's markup of each element that a newer renderer shows.
 * @type {WeakMap<Element, DocumentFragment>}
 */
const hiddenMarkup = new WeakMap();

/**
 * Takes all but the renderer out of a shadow root. Lit goes on updating those nodes where they then are.
 * @type {(host: HTMLElement, renderer?: Renderer) => void}
 */
function hideOldMarkup(host, renderer) {
  const nodes = [...(host.shadowRoot?.childNodes ?? [])].filter((node) => !Object.is(node, renderer));
  hiddenMarkup.get(host)?.append(...nodes);
}

/**
 * The old code as a provider. Its renderer reads the old class's own members.
 * @param {object} oldPrototype
 * @returns {Provider}
 */
const oldProvider = (oldPrototype) => ({
  version: '0.1.0',
  figures: FIGURES,
  hasStarted: true,
  start: async () => {},
  attach(host) {
    host.shadowRoot?.append(hiddenMarkup.get(host) ?? '');
    hiddenMarkup.delete(host);
    /** @type {Partial<Renderer>} */
    const renderer = {
      read: (attribute) => Reflect.get(oldPrototype, propertyOf(attribute), host),
      snapshot: (options) => Reflect.get(oldPrototype, 'snapshot').call(host, options),
      remove() {
        hiddenMarkup.set(host, new DocumentFragment());
        hideOldMarkup(host);
      },
    };
    for (const name of ['result', 'settings', 'facts', 'description', 'problems', 'ready', 'duration']) {
      Object.defineProperty(renderer, name, {
        get: () => Reflect.get(oldPrototype, name, host),
        set(value) {
          Reflect.set(oldPrototype, name, value, host);
        },
      });
    }
    return /** @type {Renderer} */ (renderer);
  },
});

/**
 * Lets the class of version 0.1 take providers.
 * @param {{ prototype: HTMLElement, register: (entries: {}) => void }} OldElement
 */
export function extendElement(OldElement) {
  const oldPrototype = OldElement.prototype;
  const old = oldProvider(oldPrototype);
  // The old class cannot report attributes to a renderer.
  const providers = new Providers([]);
  providers.add(old);
  const rendererOf = (/** @type {HTMLElement} */ host) => providers.rendererOf(host, old);

  // Some of the old members cannot be redefined, so an element gets a prototype that hides them.
  const newPrototype = Object.create(oldPrototype, {
    ...publicMembers(),
    [RENDERER]: {
      /** @this {HTMLElement} */
      get() {
        return rendererOf(this);
      },
    },
  });

  /** @this {HTMLElement} @param {Event} event */
  newPrototype.dispatchEvent = function (event) {
    rendererOf(this);
    const isFromHiddenCode = event.type.startsWith('jump-arc-') && hiddenMarkup.has(this);
    return isFromHiddenCode || HTMLElement.prototype.dispatchEvent.call(this, event);
  };

  // The old constructor calls this.
  oldPrototype.attachShadow = function (options) {
    Object.setPrototypeOf(this, newPrototype);
    return HTMLElement.prototype.attachShadow.call(this, options);
  };

  // The old code reads `figure` at the start of each update, and has rendered by the next microtask.
  oldPrototype.getAttribute = function (name) {
    if (name === 'figure') {
      Object.setPrototypeOf(this, newPrototype);
      queueMicrotask(() => hideOldMarkup(this, rendererOf(this)));
    }
    return HTMLElement.prototype.getAttribute.call(this, name);
  };

  Object.assign(OldElement, {
    /** @param {Provider} provider */
    [ADD_PROVIDER](provider) {
      providers.add(provider);
      // This makes every connected element update, in shadow roots too.
      OldElement.register({});
    },
  });
}
