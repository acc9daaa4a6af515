// What a figure is, and what it is handed to draw and describe itself.
import { fill } from '../text/fill.js';
import { brief } from '../text/numbers.js';

/** @typedef {import('../settings/table.js').Settings} Settings */
/** @typedef {Record<string, string>} Words */
/** @typedef {[heading: string, unit: string, values: ArrayLike<number | string>]} TableColumn */

/**
 * @template [Result=any]
 * @typedef {object} View
 * @property {Settings} settings
 * @property {Result} result
 * @property {number} time where the timeline stands
 * @property {number} duration 0 without a timeline
 * @property {Words} words
 * @property {Words} facts what fills the blanks of the words: `m` is the unit of length
 * @property {(key: string, more?: Record<string, string | number>) => string} word with its blanks filled
 * @property {(unit: string) => string} unit in metres or pixels, as the reader chose
 * @property {(key: string, unit: string) => string} title of an axis or a column
 * @property {Record<string, any>} own what a live figure keeps between drawings
 */

/**
 * @typedef {object} Actions
 * @property {(changes: Settings) => void} set as if by a control
 * @property {() => void} wake calls `advance` each frame, until it returns false
 */

/**
 * @template [Result=any]
 * @typedef {object} Figure
 * @property {Settings} defaults
 * @property {string[]} takes the settings that it has besides its defaults and their "or" groups
 * @property {import('../settings/controls.js').Control[]} controls
 * @property {(settings: Settings) => Result} compute asks the core
 * @property {(view: View<Result>) => Record<string, number | string>} facts
 * @property {(view: View<Result>) => (string | false)[]} say the keys of the readout's sentences
 * @property {(scene: import('../drawing/scene.js').Scene, view: View<Result>) => void} draw
 * @property {(view: View<Result>) => TableColumn[]} table
 * @property {(result: Result) => number} [duration] gives it a timeline, and the setting `time`
 * @property {number} [pace] units of its time that play in a second; 1
 * @property {boolean} [autoplay] plays once, when first seen
 * @property {boolean} [unitless]
 * @property {boolean} [tall] needs more height in a narrow column
 * @property {(view: View<Result>) => string[]} [code] lines of code; one that starts with ">" is marked
 * @property {(view: View<Result>, actions: Actions) => unknown} [extra] markup under the canvas
 * @property {(view: View<Result>, actions: Actions) => unknown} [aside] markup under the controls
 * @property {(view: View<Result>, seconds: number) => boolean} [advance] moves a live figure on
 */

/** @type {(values: Record<string, unknown>) => Words} */
const asText = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number' ? brief(value) : `${value}`,
    ]),
  );

/**
 * @param {Figure} figure
 * @param {{ settings: Settings, result: any }} outcome
 * @param {Words} words
 * @param {{ time?: number, own?: Record<string, any> }} [live]
 * @returns {View}
 */
export function viewOf(figure, { settings, result }, words, { time = settings.time, own = {} } = {}) {
  const duration = figure.duration?.(result) ?? 0;
  const m = settings.unit ?? 'm';
  /** @type {View} */
  const view = {
    settings,
    result,
    time: Math.min(time ?? duration, duration),
    duration,
    words,
    facts: {},
    own,
    word: (key, more = {}) => fill(words[key], { ...view.facts, ...asText(more) }),
    unit: (unit) => (figure.unitless ? '' : unit.replace(/^m/, m)),
    title: (key, unit) => view.word(key) + (view.unit(unit) && ` (${view.unit(unit)})`),
  };
  view.facts = asText({ ...settings, ...result.used, m, time: view.time, ...figure.facts(view) });
  return view;
}

/**
 * The readout, with its blanks and markup still in it.
 * @type {(figure: Figure, view: View) => string}
 */
export const readoutOf = (figure, view) =>
  figure
    .say(view)
    .flatMap((key) => (key ? view.words[key] : []))
    .join(' ');
