// What the Embed dialog shows for each export format.
/* global SCRIPTS */
import { html } from 'lit/html.js';
import { LONGEST_LINK } from '../../settings/link.js';
import { fill } from '../../text/fill.js';
import { downloadButton } from '../download.js';
import { copyField } from './widgets.js';
import { fileName } from './file-name.js';
import { obstacleFor } from './hosts.js';
import { penData, penSnippet, PREFILL } from './pen.js';
import * as snippets from './snippets.js';

/**
 * @typedef {object} Panel
 * @property {import('./widgets.js').Words} words
 * @property {import('./snippets.js').Shared} shared
 * @property {string} pageLink What follows "#" in a link to the figure in the essay.
 * @property {import('./hosts.js').Host} host
 * @property {import('./hosts.js').Visibility} visibility
 * @property {string} pen What the writer has pasted as their pen's address.
 * @property {boolean} isPenStale Whether the figure has changed since then.
 * @property {(pen: string) => void} setPen
 * @property {import('./images.js').Image & { address: string }} [image] The image, once it has been made.
 * @property {string} [failure] Why it could not be made.
 * @property {{ name: string, ok: boolean }} [copied]
 * @property {(name: string, ok: boolean) => void} tell
 */

/** @param {Panel} panel */
const scriptOf = ({ shared }) => SCRIPTS[snippets.scriptName(shared)];

/**
 * The address of a file that is served beside this page.
 * @param {string} file
 */
const beside = (file) => new URL(file, document.baseURI).href;

/**
 * The link to the figure in the essay. It leaves out this visit's query, which may say where the writer came from.
 * @param {Panel} panel
 */
const pageAddress = ({ pageLink }) => `${document.baseURI.split(/[?#]/)[0]}#${pageLink}`;

/** @param {Panel} panel */
const figureAddress = ({ shared }) => beside(`embed.html#${snippets.figureLink(shared)}`);

/** @param {Panel} panel */
const linksFit = ({ shared, pageLink }) =>
  Math.max(pageLink.length, snippets.figureLink(shared).length) <= LONGEST_LINK;

/** @param {Panel} panel */
const tooLong = ({ words }) =>
  html`<p class="trouble" role="alert">${fill(words.tooLong, { LONGEST_LINK })}</p>`;

/**
 * The instructions for pasting a snippet on this host.
 * @param {Panel} panel
 */
const pasting = ({ words, host }) => html`<p>${words.paste[host]}</p>`;

/** @param {Panel} panel */
function script(panel) {
  const { words, shared } = panel;
  const name = snippets.scriptName(shared);
  const content = () => new Blob([scriptOf(panel)], { type: 'text/javascript' });
  return html`${copyField(panel, 'snippet', snippets.scriptSnippet(shared, beside(name)), 6)}${pasting(panel)}
    <p class="aside">${words.ownCopy} ${downloadButton(fill(words.download, { name }), name, content)}</p>`;
}

/** @param {Panel} panel */
const inline = (panel) =>
  html`${copyField(panel, 'snippet', snippets.inlineSnippet(panel.shared, scriptOf(panel), panel.host), 8)}${pasting(panel)}`;

/** @param {Panel} panel */
const resizer = (panel) => (panel.host === 'mdx' ? copyField(panel, 'resizer', snippets.MDX_RESIZER, 3) : '');

/** @param {Panel} panel */
const iframe = (panel) =>
  linksFit(panel)
    ? html`${copyField(panel, 'snippet', snippets.resizingFrameSnippet(panel.shared, figureAddress(panel), panel.host), 5)}${pasting(panel)}${resizer(panel)}`
    : tooLong(panel);

/** @param {Panel} panel */
function file(panel) {
  const { words, shared, host } = panel;
  const name = fileName(shared, 'html');
  const content = () =>
    new Blob([snippets.wholePage(shared, scriptOf(panel), SCRIPTS['saved-page.js'])], { type: 'text/html' });
  const download = html`<p>${downloadButton(fill(words.download, { name }), name, content)}</p>`;
  if (host === 'message') return download;
  return html`${download}<p>${words.frameFile}</p>
    ${copyField(panel, 'snippet', snippets.resizingFrameSnippet(shared, `/${name}`, host), 4)}${resizer(panel)}`;
}

/** @param {Panel} panel */
function pen(panel) {
  const { words, shared, host } = panel;
  const saved = penSnippet(shared, panel.pen, host);
  const wrong = !saved && panel.pen.trim() !== '';
  const isStale = saved !== undefined && panel.isPenStale;
  const snippet = isStale ? undefined : saved;
  const type = (/** @type {Event} */ event) =>
    panel.setPen(/** @type {HTMLInputElement} */ (event.target).value);
  return html`<ol>
    <li>
      <form method="post" action=${PREFILL} target="_blank" rel="noopener">
        <input type="hidden" name="data" .value=${penData(shared, scriptOf(panel))} />
        <button class="main">${words.openPen}</button> ${words.penSends}
      </form>
    </li>
    <li>${words.savePen}</li>
    <li>
      <label for="share-pen">${words.penAddress}</label>
      <input id="share-pen" inputmode="url" autocomplete="off" spellcheck="false" aria-invalid=${wrong}
        aria-describedby="share-pen-message" .value=${panel.pen} @input=${type} />
      <div id="share-pen-message" class="fault" role="alert">${wrong ? words.notPen : ''}${isStale ? words.stalePen : ''}</div>
    </li>
    <li>${words.pastePen} ${snippet ? copyField(panel, 'snippet', snippet, 3) : ''}</li>
  </ol>`;
}

/** @type {(format: 'png' | 'gif') => (panel: Panel) => unknown} */
const image = (format) => (panel) => {
  const { words, shared, host, image: made, failure } = panel;
  if (failure) return html`<p class="trouble" role="alert">${fill(words.noImage, { cause: failure })}</p>`;
  if (!made) return html`<p role="status">${words.drawing}</p>`;
  const name = fileName(shared, format);
  const alt = `${made.description} ${made.swept ? fill(words.swept, { label: made.swept }) : ''}`.trim();
  const link = linksFit(panel) && !obstacleFor('link', panel.visibility) ? pageAddress(panel) : undefined;
  const markdown = host === 'github';
  return html`<div class="image">
      <div>
        <img src=${made.address} alt=${alt} />
        ${downloadButton(fill(words.download, { name }), name, () => made.blob)}
      </div>
      <div>
        ${copyField(panel, 'alt', alt, 4)}
        ${markdown ? copyField(panel, 'markdown', snippets.markdownImage(alt, name, link), 3) : ''}
        ${link && !markdown ? copyField(panel, 'pageLink', link, 2) : ''}
        <p>${markdown ? words.commitImage : words.uploadImage}</p>
      </div>
    </div>`;
};

/** @param {Panel} panel */
const link = (panel) =>
  linksFit(panel)
    ? html`${copyField(panel, 'pageLink', pageAddress(panel), 2)}${copyField(panel, 'figureLink', figureAddress(panel), 2)}`
    : tooLong(panel);

/** @type {Record<import('./hosts.js').Format, (panel: Panel) => unknown>} */
export const FORMATS = { script, inline, iframe, file, pen, png: image('png'), gif: image('gif'), link };
