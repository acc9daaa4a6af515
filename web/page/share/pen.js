// CodePen: the data that prefills a new pen, and the snippet that embeds a saved one.
import { BACKDROP } from './backdrop.js';
import { fittedSnippet, frameSnippet } from './snippets.js';

/** @typedef {import('./snippets.js').Shared} Shared */
/** @typedef {import('./hosts.js').Host} Host */

/**
 * A saved pen.
 * @typedef {object} Pen
 * @property {string} owner All of its path before "/pen/", such as "team/studio".
 * @property {string} id
 * @property {string} key A private pen's, with its slash. It is empty for any other.
 */

export const PREFILL = 'https://codepen.io/pen/define';

/** This matches any URL of a saved pen. */
const SAVED =
  /(?:^|[^\w.-])(?:www\.)?codepen\.io\/((?:editor\/)?(?:team\/)?[\w-]+)\/(?:pen|full|details|embed)(?:\/preview)?\/(?!preview\b)([\w-]{5,})(\/[\da-f]{32})?/i;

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
 * @param {string} pasted a pen's address, or CodePen's own embed code
 * @returns {Pen | undefined} nothing unless it names a saved pen
 */
export function penOf(pasted) {
  const [, owner, id, key = ''] = SAVED.exec(pasted.normalize('NFKC').replace(/\p{Cf}/gu, '')) ?? [];
  return id ? { owner, id, key } : undefined;
}

/**
 * dev.to's tag takes a key only in an address of CodePen's newer editor, and a team only in one of the classic editor.
 * @type {(pen: Pen, host: Host) => 'privatePen' | 'teamPen' | undefined}
 */
export function refusalOf({ owner, key }, host) {
  if (host !== 'devto') return undefined;
  if (/^editor\/team\//i.test(owner)) return 'teamPen';
  return key && !/^editor\//i.test(owner) ? 'privatePen' : undefined;
}

/** @type {(shared: Shared, pen: Pen, host: Host) => string} */
export function penSnippet(shared, { owner, id, key }, host) {
  const address = `https://codepen.io/${owner}/pen/${id}${key}`;
  if (host === 'devto') return `{% codepen ${address} %}`;
  if (host === 'medium' || host === 'wordpress') return address;
  return frameSnippet(shared, `https://codepen.io/${owner}/embed/${id}${key}?default-tab=result`, host);
}
