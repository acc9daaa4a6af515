/**
 * The style that puts something over the canvas. Set it as a property: a strict Content-Security-Policy blocks
 * the attribute, which `styleMap` sets.
 * @type {(x: number, y: number) => string}
 */
export const positioned = (x, y) => `left:${x}px;top:${y}px`;
