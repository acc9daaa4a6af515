// The Embed dialog: pick a host, and get what works there.
import { html, render } from 'lit/html.js';
import { THEMES } from '../../element/looks.js';
import { fill } from '../../text/fill.js';
import { page, share } from '../../text/languages.js';
import { currentLink } from '../address.js';
import { nameOf, prefixOf } from '../essay.js';
import { textOf, titleOf } from '../figure-text.js';
import { language } from '../language.js';
import { choices } from './fields.js';
import { bestWay, HOSTS, troubleWith } from './hosts.js';
import { makeImage } from './images.js';
import { reachOf } from './reach.js';
import { WAYS } from './ways.js';

/** @typedef {import('../../element/jump-arc.js').JumpArcElement} JumpArcElement */
/** @typedef {import('./hosts.js').Host} Host */
/** @typedef {import('./ways.js').Panel} Panel */

const reach = reachOf(document.baseURI);
const dialog = document.createElement('dialog');
dialog.className = 'share';
dialog.setAttribute('aria-labelledby', 'share-title');

/** Kept from one figure to the next: a writer embeds several in one post. */
const chosen = {
  host: /** @type {Host} */ ('site'),
  way: bestWay('site', reach),
  theme: /** @type {(typeof THEMES)[number]} */ ('auto'),
  controls: true,
};

/** @type {JumpArcElement} */
let figure;
/** What belongs to the panel on show. @type {Pick<Panel, 'image' | 'failure' | 'copied'>} */
let passing = {};
let pen = '';
let drawing = new AbortController();

/** @returns {import('./snippets.js').Shared} */
const sharedFigure = () => ({
  attributes: {
    figure: nameOf(figure),
    lang: language(),
    ...textOf(figure),
    ...(chosen.theme !== 'auto' && { theme: chosen.theme }),
    ...(!chosen.controls && { controls: 'none' }),
  },
  description: figure.description,
  title: titleOf(figure),
});

/** @param {typeof passing} news */
function show(news = {}) {
  passing = { ...passing, ...news };
  const words = share[language()];
  const { host, way, theme } = chosen;
  const trouble = troubleWith(way, reach);
  /** @type {Panel} */
  const panel = {
    ...passing,
    words,
    host,
    reach,
    pen,
    shared: sharedFigure(),
    pageLink: currentLink({ at: figure.parentElement?.id, only: prefixOf(figure) }),
    tell: (name, ok) => show({ copied: { name, ok } }),
    setPen(text) {
      pen = text;
      show({ copied: undefined });
    },
  };
  const hosts = /** @type {Host[]} */ (Object.keys(HOSTS));
  const unreachable = reach === 'private' && !trouble;

  render(
    html`<div class="head">
        <h2 id="share-title">${fill(words.heading, { title: panel.shared.title })}</h2>
        <button type="button" name="close" @click=${() => dialog.close()}>${page[language()].close}</button>
      </div>
      ${choices(
        {
          name: 'host',
          legend: words.where,
          chosen: host,
          choose: (host) => choose({ host, way: bestWay(host, reach) }),
        },
        hosts.map((name) => [name, words.hosts[name]]),
      )}
      ${choices(
        { name: 'way', legend: words.how, chosen: way, choose: (way) => choose({ way }) },
        HOSTS[host].map((name) => [name, words.ways[name]]),
      )}
      <div class="looks">
        ${choices(
          { name: 'theme', legend: words.theme, chosen: theme, choose: (theme) => choose({ theme }) },
          THEMES.map((name) => [name, words.themes[name]]),
        )}
        <label ?hidden=${way === 'png' || way === 'gif'}>
          <input type="checkbox" name="controls" .checked=${chosen.controls} @change=${() => choose({ controls: !chosen.controls })} />
          ${words.controls}
        </label>
      </div>
      <div class="way">
        <p>${words.about[way]}</p>
        <div role="alert">${trouble ? html`<p class="trouble">${words[trouble]}</p>` : ''}</div>
        ${WAYS[way](panel)}
        ${unreachable ? html`<p class="aside">${words.noAddressNeeded}</p>` : ''}
      </div>`,
    dialog,
  );
}

function dropImage() {
  drawing.abort();
  if (passing.image) URL.revokeObjectURL(passing.image.address);
  passing = {};
}

/** @param {Partial<typeof chosen>} [changes] */
async function choose(changes) {
  const { way } = Object.assign(chosen, changes);
  dropImage();
  show();
  if (way !== 'png' && way !== 'gif') return;
  const { signal } = (drawing = new AbortController());
  try {
    const image = await makeImage(way, sharedFigure(), signal);
    if (!signal.aborted) show({ image: { ...image, address: URL.createObjectURL(image.blob) } });
  } catch (error) {
    if (!signal.aborted) show({ failure: `${error}` });
  }
}

// The event comes late, and the dialog may be open again by then.
dialog.addEventListener('close', () => dialog.open || dropImage());
// A new address sets the figures anew, so what the dialog shows is out of date.
addEventListener('hashchange', () => dialog.close());

/** @param {JumpArcElement} opener one that has loaded */
export function openDialog(opener) {
  figure = opener;
  // The last pen holds the last figure.
  pen = '';
  document.body.append(dialog);
  choose();
  dialog.showModal();
  /** @type {HTMLElement} */ (dialog.querySelector('[name=host]:checked')).focus();
}
