// For a page on which a script of version 0.1 comes after this one.
//
// That script does not define an element of its own then. It only hands over its figures, which expect the
// scene and the view of 0.1. They are needed where this script lacks a figure, as jump-arc-compare.js does.
// This file translates between the two versions, so nothing else has to keep the old names.
import * as text from '../../text/languages.js';
import { LANGUAGES } from '../../text/language-tag.js';
import { FigureProvider } from '../figure-provider.js';
import { Loader } from '../loader.js';

/** @typedef {import('../../figures/shared/figure.js').Figure} Figure */
/** @typedef {import('../../figures/shared/view.js').View} View */

/**
 * Every member of a scene that a 0.1 figure uses.
 * @param {import('../../drawing/scene.js').Scene} scene
 */
const oldScene = (scene) => ({
  width: scene.width,
  height: scene.height,
  context: scene.context,
  axes: { span: scene.axes.span.bind(scene.axes) },
  paint: scene.paint.bind(scene),
  path: scene.path.bind(scene),
  measure: scene.measure.bind(scene),
  /** @type {typeof scene.text} */
  text: (text, x, y, colour, anchor) => scene.text(text, x, y, colour, anchor, 'paper'),
  reserve: scene.labels.avoidPath.bind(scene.labels),
  inked: { push: scene.labels.avoidPoint.bind(scene.labels) },
  taken: { push: scene.labels.avoidBox.bind(scene.labels) },
  labels: scene.labels.waiting,
  handles: scene.handles,
  get rows() {
    return scene.rows;
  },
  set rows(rows) {
    scene.rows = rows;
  },
});

/** @param {View} view */
const oldView = (view) => ({ ...view, own: view.memory });

/**
 * In 0.1, a highlighted line starts with ">".
 * @param {string[]} lines
 */
const listingOf = (lines) => ({
  lines: lines.map((line) => line.replace(/^>/, '')),
  highlighted: [...lines.keys()].filter((i) => lines[i].startsWith('>')),
});

/**
 * @param {any} old a figure of 0.1
 * @returns {Figure}
 */
function figureOf(old) {
  /** @type {(method?: Function) => any} */
  const withOldView = (method) =>
    method && ((/** @type {View} */ view, /** @type {unknown} */ other) => method(oldView(view), other));
  return {
    defaults: old.defaults,
    alsoTakes: old.takes,
    controls: old.controls,
    compute: old.compute,
    duration: old.duration,
    playbackRate: old.pace,
    autoplay: old.autoplay,
    unitless: old.unitless,
    tall: old.tall,
    facts: withOldView(old.facts),
    sentences: withOldView(old.say),
    table: withOldView(old.table),
    underCanvas: withOldView(old.extra),
    underControls: withOldView(old.aside),
    advance: withOldView(old.advance),
    code: old.code && ((view) => listingOf(old.code(oldView(view)))),
    draw: (scene, view) => old.draw(oldScene(scene), oldView(view)),
  };
}

/**
 * The words around a figure are this version's, and 0.1 may lack one of our languages.
 * @param {Record<string, Record<string, string>>} words
 */
const wordsOf = (words) =>
  Object.fromEntries(
    LANGUAGES.map((language) => [
      language,
      { ...text.element[language].shared, ...(words[language] ?? words.en) },
    ]),
  );

/** @param {Record<string, any>} registered what a 0.1 script registers: a figure, its words and `start`, by name */
export function providerOf(registered) {
  const entries = Object.entries(registered).map(([name, { figure, words }]) => ({
    name,
    figure: figureOf(figure),
    words: wordsOf(words),
  }));
  const [{ start }] = Object.values(registered);
  return new FigureProvider('0.1.0', entries, new Loader(start));
}
