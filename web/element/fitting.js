// Fits a figure into a limited height. It gives up one thing at a time, until the picture, the main slider and
// the result are in view together.

/** @typedef {'tableOverPicture' | 'tight' | 'codeFolded' | 'untitled' | 'unlimited'} Measure */
/** @typedef {Record<'figure' | 'picture' | 'canvas' | 'side', HTMLElement>} Parts */

/** A canvas is comfortable from the first of these heights, and still reads well from the second, in pixels. */
const COMFORTABLE = 180;
const READABLE = 140;

/** This many pixels of the control after the main slider stay in view, to show that there is more. */
const PEEK = 16;

/** @param {HTMLElement} element */
const overflows = (element) => element.scrollHeight > element.clientHeight + 1;

/**
 * Each measure in the order in which it is taken, and when it is needed. styles.js has a class for each.
 * @type {[Measure, (parts: Parts) => boolean][]}
 */
const MEASURES = [
  [
    'tableOverPicture',
    ({ figure }) => figure.matches('.fit:has(> .table)') && figure.offsetHeight > innerHeight + 1,
  ],
  ['tight', ({ side, canvas }) => overflows(side) || canvas.offsetHeight < COMFORTABLE],
  ['codeFolded', ({ side }) => overflows(side)],
  ['untitled', ({ canvas }) => canvas.offsetHeight < READABLE],
  ['unlimited', ({ picture }) => picture.offsetHeight < contentHeight(picture) - 1],
];

/**
 * The height that an element's children take. Unlike `scrollHeight`, it leaves out a tooltip that overhangs.
 * @param {HTMLElement} element
 */
function contentHeight(element) {
  const children = /** @type {HTMLElement[]} */ ([...element.children]);
  return Math.max(...children.map((child) => child.offsetTop + child.offsetHeight));
}

/**
 * The least height of the controls, in which the first slider shows.
 * @param {HTMLElement} side
 */
function leastHeightOf(side) {
  const main = /** @type {HTMLElement | null} */ (side.querySelector('.slider') ?? side.firstElementChild);
  return main ? main.offsetTop + main.offsetHeight + (main.nextElementSibling ? PEEK : 0) : 0;
}

export class Fitting {
  /**
   * The measures that have been taken. They stay while settings change, so that the layout holds still.
   * @type {Set<Measure>}
   */
  taken = new Set();

  /**
   * Takes each measure that is needed.
   * @param {HTMLElement} root holds the figure's markup
   * @param {() => void} render shows the figure with the measures that have been taken
   */
  fit(root, render) {
    const [figure, picture, canvas, side] = ['figure', '.picture', '.canvas', '.side'].map(
      (selector) => /** @type {HTMLElement} */ (root.querySelector(selector)),
    );
    if (figure.offsetWidth === 0) return;
    for (const [measure, isNeeded] of MEASURES) {
      side.style.setProperty('--least-height', `${leastHeightOf(side)}px`);
      if (this.taken.has(measure) || !isNeeded({ figure, picture, canvas, side })) continue;
      this.taken.add(measure);
      render();
    }
  }
}
