// CodePen: the data that prefills a new pen, and the snippet that embeds a saved one.
import { BACKDROP } from './backdrop.js';
import { fittedSnippet, frameSnippet } from './snippets.js';

/** @typedef {import('./snippets.js').Shared} Shared */

export const PREFILL = 'https://codepen.io/pen/define';

/** This matches any URL of a saved pen. It captures the owner, and the ID with a private pen's key. */
const SAVED =
  /(?:^|[^\w.-])(?:www\.)?codepen\.io\/((?:editor\/)?(?:team\/)?[\w-]+)\/(?:pen|full|details|embed(?:\/preview)?)\/([\w-]{5,}(?:\/[\da-f]{32})?)/i;

/**
 * The script goes into the HTML pane, because CodePen rewrites the loops of the JavaScript pane.
 * @type {(shared: Shared, script: string) => string}
 */
export const penData = (shared, script) =>
  JSON.stringify({
    title: shared.title,
    description: shared.description,
    html: fittedSnippet(shared, script),
    css: BACKDROP,
  });

/**
 * @param {Shared} shared
 * @param {string} pasted a pen's address, or CodePen's own embed code
 * @param {import('./hosts.js').Host} host
 * @returns {string | undefined} nothing unless it names a saved pen
 */
export function penSnippet(shared, pasted, host) {
  const [, owner, name] = SAVED.exec(pasted.normalize('NFKC').replace(/\p{Cf}/gu, '')) ?? [];
  if (!name) return undefined;
  if (host === 'devto') return `{% codepen https://codepen.io/${owner}/pen/${name} %}`;
  return frameSnippet(shared, `https://codepen.io/${owner}/embed/${name}?default-tab=result`, host);
}
