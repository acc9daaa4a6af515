import { compare } from './compare.js';

/** @type {Record<string, import('./view.js').Figure>} */
export const figures = { compare };
