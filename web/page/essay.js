// Connects the essay to its figures: their settings go into the link, and their numbers into the prose.
import { keepInAddress, stateChanged } from './address.js';
import { restoreFigure, textOf } from './figure-settings.js';
import { keepingStill } from './keeping-still.js';

/** @typedef {import('../element/jump-arc.js').JumpArcElement} JumpArcElement */

export const essayFigures = () =>
  /** @type {JumpArcElement[]} */ ([...document.querySelectorAll('section > jump-arc')]);

/** @param {JumpArcElement} figure */
export const nameOf = (figure) => `${figure.getAttribute('figure')}`;

/**
 * The main figure's settings need no prefix.
 * @param {JumpArcElement} figure
 */
const prefixOf = (figure) => (nameOf(figure) === 'compare' ? '' : nameOf(figure));

/**
 * Keeps the numbers in a figure's section up to date.
 * @param {JumpArcElement} figure
 */
function fillBlanksFrom(figure) {
  const blanks = [...(figure.parentElement?.querySelectorAll('[data-fact]') ?? [])].map((blank) => ({
    fact: `${blank.getAttribute('data-fact')}`,
    node: /** @type {Text} */ (blank.firstChild),
    isAbove: Boolean(figure.compareDocumentPosition(blank) & Node.DOCUMENT_POSITION_PRECEDING),
  }));
  const follow = () => {
    const { facts } = figure;
    /** @param {string} fact */
    const textFor = (fact) => facts[fact] ?? '–';
    const stale = blanks.filter(({ fact, node }) => node.data !== textFor(fact));
    const fillIn = () => {
      for (const { fact, node } of stale) node.data = textFor(fact);
    };
    if (stale.some(({ isAbove }) => isAbove)) keepingStill(figure, fillIn);
    else fillIn();
  };
  figure.addEventListener('jump-arc-frame', follow);
  figure.addEventListener('jump-arc-change', follow);
}

/** @param {JumpArcElement} figure one that has loaded */
export function connectFigure(figure) {
  keepInAddress(prefixOf(figure), {
    read: () => textOf(figure),
    restore: (values) => restoreFigure(figure, values),
  });
  fillBlanksFrom(figure);
}

/**
 * Call once the figure has its part of the link, so that loading is not taken for a change.
 * @param {JumpArcElement} figure
 */
export function watchFigure(figure) {
  // The main figure is where the page opens anyway, so its prefix serves as its section too.
  figure.addEventListener('jump-arc-change', () => stateChanged(prefixOf(figure)));
}
