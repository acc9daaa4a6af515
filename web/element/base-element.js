/** A server has no HTMLElement. The element's classes can still be imported there, and are never used. */
export const BaseElement = globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (class {});
