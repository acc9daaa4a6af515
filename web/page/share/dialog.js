// The Embed dialog: pick a host, and get what works there.
import { html, render } from 'lit/html.js';
import { THEMES } from '../../element/appearance.js';
import { fill } from '../../text/fill.js';
import { page, share } from '../../text/languages.js';
import { currentLink } from '../address.js';
import { nameOf, prefixOf } from '../essay.js';
import { textOf, titleOf } from '../figure-settings.js';
import { language } from '../language.js';
import { choices } from './widgets.js';
import { bestFormat, HOSTS, obstacleFor } from './hosts.js';
import { makeImage } from './images.js';
import { visibilityOf } from './address-visibility.js';
import { FORMATS } from './formats.js';
import { figureLink } from './snippets.js';

/** @typedef {import('../../element/jump-arc.js').JumpArcElement} JumpArcElement */
/** @typedef {import('./hosts.js').Host} Host */
/** @typedef {import('./formats.js').Panel} Panel */

const visibility = visibilityOf(document.baseURI);
const dialog = document.createElement('dialog');
dialog.className = 'share';
dialog.setAttribute('aria-labelledby', 'share-title');

/** These choices are kept from one figure to the next, because a writer embeds several in one post. */
const chosen = {
  host: /** @type {Host} */ ('site'),
  format: bestFormat('site', visibility),
  theme: /** @type {(typeof THEMES)[number]} */ ('auto'),
  controls: true,
};

/** @type {JumpArcElement} */
let figure;
/**
 * The state of the panel that is showing, which is dropped when another is chosen.
 * @type {Pick<Panel, 'image' | 'failure' | 'copied'>}
 */
let transient = {};
/**
 * The address of each figure's pen, and the figure's attributes at the time that it was pasted.
 * @type {Map<JumpArcElement, { address: string, attributes: string }>}
 */
const pens = new Map();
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

/** @param {typeof transient} news */
function show(news = {}) {
  transient = { ...transient, ...news };
  const words = share[language()];
  const { host, format, theme } = chosen;
  const trouble = obstacleFor(format, visibility);
  const shared = sharedFigure();
  const attributes = figureLink(shared);
  const pen = pens.get(figure);
  /** @type {Panel} */
  const panel = {
    ...transient,
    words,
    host,
    visibility,
    pen: pen?.address ?? '',
    isPenStale: pen?.attributes !== attributes,
    shared,
    pageLink: currentLink({ at: figure.parentElement?.id, only: prefixOf(figure) }),
    tell: (name, ok) => show({ copied: { name, ok } }),
    setPen(text) {
      pens.set(figure, { address: text, attributes });
      show({ copied: undefined });
    },
  };
  const hosts = /** @type {Host[]} */ (Object.keys(HOSTS));
  const unreachable = visibility === 'private' && !trouble;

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
          choose: (host) => choose({ host, format: bestFormat(host, visibility) }),
        },
        hosts.map((name) => [name, words.hosts[name]]),
      )}
      ${choices(
        { name: 'way', legend: words.how, chosen: format, choose: (format) => choose({ format }) },
        HOSTS[host].map((name) => [name, words.formats[name]]),
      )}
      <div class="looks">
        ${choices(
          { name: 'theme', legend: words.theme, chosen: theme, choose: (theme) => choose({ theme }) },
          THEMES.map((name) => [name, words.themes[name]]),
        )}
        <label ?hidden=${format === 'png' || format === 'gif'}>
          <input type="checkbox" name="controls" .checked=${chosen.controls} @change=${() => choose({ controls: !chosen.controls })} />
          ${words.controls}
        </label>
      </div>
      <div class="way">
        <p>${words.about[format]}</p>
        <div role="alert">${trouble ? html`<p class="trouble">${words[trouble]}</p>` : ''}</div>
        ${FORMATS[format](panel)}
        ${unreachable ? html`<p class="aside">${words.noAddressNeeded}</p>` : ''}
      </div>`,
    dialog,
  );
}

function dropImage() {
  drawing.abort();
  if (transient.image) URL.revokeObjectURL(transient.image.address);
  transient = {};
}

/** @param {Partial<typeof chosen>} [changes] */
async function choose(changes) {
  const { format } = Object.assign(chosen, changes);
  dropImage();
  show();
  if (format !== 'png' && format !== 'gif') return;
  const { signal } = (drawing = new AbortController());
  try {
    const image = await makeImage(format, sharedFigure(), signal);
    if (!signal.aborted) show({ image: { ...image, address: URL.createObjectURL(image.blob) } });
  } catch (error) {
    if (!signal.aborted) show({ failure: `${error}` });
  }
}

// The close event is dispatched late, and the dialog may be open again by then.
dialog.addEventListener('close', () => dialog.open || dropImage());
// A timeline that is playing can run out while the dialog is open.
addEventListener('jump-arc-change', ({ target }) => dialog.open && target === figure && choose());
// A new address sets the figures anew, so what the dialog shows is out of date.
addEventListener('hashchange', () => dialog.close());

/** @param {JumpArcElement} opener one that has loaded */
export function openDialog(opener) {
  figure = opener;
  document.body.append(dialog);
  choose();
  dialog.showModal();
  /** @type {HTMLElement} */ (dialog.querySelector('[name=host]:checked')).focus();
}
