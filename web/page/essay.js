// Ties the essay to its figures: their settings go into the link, and their numbers into the prose.
import { keep, stateChanged } from './address.js';
import { restoreFigure, textOf } from './figure-text.js';

/** @typedef {import('../element/jump-arc.js').JumpArcElement} JumpArcElement */

export const essayFigures = () =>
  /** @type {JumpArcElement[]} */ ([...document.querySelectorAll('section > jump-arc')]);

/** @param {JumpArcElement} figure */
export const nameOf = (figure) => `${figure.getAttribute('figure')}`;

/** The main figure's settings need no prefix. @param {JumpArcElement} figure */
export const prefixOf = (figure) => (nameOf(figure) === 'compare' ? '' : nameOf(figure));

export function tieEssay() {
  for (const figure of essayFigures()) {
    keep(prefixOf(figure), {
      read: () => textOf(figure),
      restore: (values) => restoreFigure(figure, values),
    });

    const blanks = [...(figure.parentElement?.querySelectorAll('[data-fact]') ?? [])];
    const follow = () => {
      const { facts } = figure;
      for (const blank of blanks) {
        const text = facts[`${blank.getAttribute('data-fact')}`] ?? '–';
        const node = /** @type {Text} */ (blank.firstChild);
        if (node.data !== text) node.data = text;
      }
    };
    figure.addEventListener('jump-arc-frame', follow);
    figure.addEventListener('jump-arc-change', follow);
  }
}

/** Call once the link has been restored, so that loading is not taken for a change. */
export function watchEssay() {
  for (const figure of essayFigures()) figure.addEventListener('jump-arc-change', stateChanged);
}
