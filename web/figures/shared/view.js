// A view is all that a figure is handed to draw and describe itself: its settings, its result and its words.
import { writeUnit } from '../../settings/units.js';
import { fill } from '../../text/fill.js';
import { brief, inFull, roundedTime } from '../../text/numbers.js';

/** @typedef {import('../../settings/definitions.js').Settings} Settings */
/** @typedef {import('../../text/figure-words.js').Words} Words */
/** @typedef {import('./figure.js').Figure} Figure */

/**
 * @template [Result=any]
 * @typedef {object} View
 * @property {Settings} settings
 * @property {Result} result
 * @property {number} time Where the timeline stands.
 * @property {number} duration The timeline's length, or 0 without one.
 * @property {Words} words The figure's words in the reader's language, with their blanks still in them.
 * @property {Words} facts The text for each blank. `m` is the unit of length.
 * @property {(key: string, more?: Record<string, string | number>) => string} word Fills a word's blanks.
 * @property {(unit: string) => string} unit Writes a unit in metres or pixels, as the reader chose.
 * @property {(key: string, unit: string) => string} title Writes the title of an axis or a column.
 * @property {Record<string, any>} memory What a playable figure keeps from one frame to the next.
 * @property {Reader} reader
 */

/**
 * What the reader can see and do. No word may speak of anything else.
 * @typedef {object} Reader
 * @property {(name: string) => boolean} sees Whether a control, `time`, `code` or the `input` of a game is on show.
 * @property {'keys' | 'touch' | 'none'} input What they can play with.
 */

/**
 * The reader of an image or of a description.
 * @type {Reader}
 */
export const ONLOOKER = { sees: () => false, input: 'none' };

/** @type {(values: Record<string, unknown>) => Words} */
const asText = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number' ? brief(value) : String(value),
    ]),
  );

/**
 * @param {Figure} figure
 * @param {{ settings: Settings, result: any }} outcome
 * @param {Words} words
 * @param {{ time?: number, memory?: View['memory'] }} [playback] without a time, the timeline is at its end
 * @param {Reader} [reader]
 * @returns {View}
 */
export function viewOf(
  figure,
  { settings, result },
  words,
  { time = settings.time, memory = {} } = {},
  reader = ONLOOKER,
) {
  const duration = figure.duration?.(result) ?? 0;
  const length = settings.unit ?? 'm';
  /** @type {View} */
  const view = {
    settings,
    result,
    time: Math.min(time ?? duration, duration),
    duration,
    words,
    facts: {},
    memory,
    reader,
    word: (key, more = {}) => fill(words[key], { ...view.facts, ...asText(more) }),
    unit: (unit) => (figure.unitless ? '' : writeUnit(unit, { length })),
    title: (key, unit) => (view.unit(unit) ? `${view.word(key)} (${view.unit(unit)})` : view.word(key)),
  };
  view.facts = asText({
    ...settings,
    ...result.used,
    m: length,
    time: inFull(roundedTime(view.time)),
    ...figure.facts(view),
  });
  return view;
}

/**
 * The readout's sentences, with their blanks and markup still in them.
 * @type {(figure: Figure, view: View) => string}
 */
export const readoutOf = (figure, view) =>
  figure
    .sentences(view)
    .flatMap((key) => (key ? view.words[key] : []))
    .join(' ');

/**
 * The caption, and its hint if the reader can follow it.
 * @type {(figure: Figure, view: View) => string}
 */
export const captionOf = ({ hintFor }, { words, reader }) =>
  hintFor && reader.sees(hintFor) ? `${words.caption} ${words.hint}` : words.caption;
