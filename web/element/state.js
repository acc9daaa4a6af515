// One figure's settings (the writer's attributes, and over them the reader's changes) and its motion.
import { Axes } from '../drawing/axes.js';
import { slider, trackOf } from '../settings/controls.js';
import { resolve } from '../settings/resolve.js';
import { differing, merge, pick, without } from '../settings/table.js';

/** @typedef {import('../settings/table.js').Settings} Settings */
/** @typedef {import('../settings/controls.js').Control} Control */

/** However long or short a jump is, its animation lasts from the one to the other, in seconds. */
const [SHORTEST, LONGEST] = [0.3, 10];

export class State {
  /** Text by setting. @type {Record<string, string>} */
  changes = {};
  /** The attributes and the changes together. @type {Record<string, string>} */
  asked = {};
  axes = new Axes();
  /** `time` is there while the timeline plays, and after it has run out. @type {{ time?: number, own: Record<string, any> }} */
  live = { own: {} };
  playing = false;
  #seen = false;
  /** The values that sliders are sized for. @type {Settings} */
  #anchors = {};

  /** @param {import('./registry.js').Entry} entry */
  constructor(entry) {
    this.entry = entry;
    this.figure = entry.figure;
    /** @type {import('../settings/resolve.js').Outcome} */
    this.outcome = { settings: entry.figure.defaults, result: undefined, faults: [] };
  }

  /** @param {Record<string, string>} changes in place of all that the reader has done */
  restart(changes) {
    this.changes = changes;
    this.axes.gesture = 'set';
    this.live.own = {};
    this.#seen = false;
    this.outcome = { ...this.outcome, settings: this.figure.defaults, result: undefined };
    this.stop();
  }

  /** Drops the reader's change to a setting that the writer has set anew. @param {string} name */
  forget(name) {
    this.changes = without(this.changes, name);
    this.axes.gesture = 'set';
    if (name === 'time') this.stop();
  }

  /**
   * @param {Record<string, string>} attributes
   * @param {Record<string, string>} words
   */
  update(attributes, words) {
    this.asked = merge(attributes, this.changes);
    const last = this.outcome;
    const next = resolve(this.figure, this.asked, last.settings, words);
    // The same settings keep the same result, so that listeners can tell when it changes.
    if (last.result && !differing(last.settings, next.settings).length) next.result = last.result;
    this.outcome = next;
    if (this.axes.gesture === 'set') {
      this.#anchors = Object.fromEntries(this.figure.controls.map(({ name }) => [name, this.valueOf(name)]));
      this.axes.stretched = this.figure.controls.some((control) => this.track(control).stretched);
    }
  }

  /** What a control shows: its setting, or what the rest of its "or" group comes to. @param {string} name */
  valueOf(name) {
    const { settings, result } = this.outcome;
    return settings[name] ?? result?.used?.[name];
  }

  /** @param {Control} control */
  track(control) {
    return trackOf(control, this.outcome.result, this.#anchors[control.name]);
  }

  /** Each value, moved to the nearest that its slider has. @param {Settings} values */
  snap(values) {
    const controls = [...this.figure.controls, slider('time', 0, this.figure.duration)];
    return Object.fromEntries(
      controls
        .filter(({ name }) => name in values)
        .map((control) => {
          const { valueAt, place } = this.track(control);
          return [control.name, valueAt(place(values[control.name]))];
        }),
    );
  }

  /** The settings that are not the figure's defaults. */
  get differences() {
    const { settings } = this.outcome;
    const names = differing(settings, this.figure.defaults);
    return pick(settings, (name) => names.includes(name));
  }

  /** How much of the figure's time plays in a second. */
  get pace() {
    const { duration, pace = 1 } = this.figure;
    const length = duration?.(this.outcome.result) ?? 0;
    return Math.max(length / LONGEST, Math.min(length / SHORTEST, pace)) || 1;
  }

  /** @param {number} time */
  play(time) {
    this.playing = this.#seen = true;
    this.live.time = time;
  }

  stop() {
    this.playing = false;
    delete this.live.time;
  }

  /**
   * One frame of the timeline, or of a live figure.
   * @param {import('../figures/view.js').View} view
   * @param {number} seconds
   * @param {boolean} calm nothing may start by itself
   */
  advance(view, seconds, calm) {
    const { figure, live } = this;
    if (figure.autoplay && !this.#seen && !calm && !('time' in this.asked)) this.play(0);
    this.#seen = true;
    if (figure.advance) {
      const was = !!live.own.moving;
      const more = (live.own.moving = figure.advance(view, seconds));
      return { moved: was || more, more, settled: was && !more };
    }
    const moved = this.playing;
    if (moved) {
      const time = (live.time ?? 0) + seconds * this.pace;
      this.playing = time < view.duration;
      live.time = this.playing ? time : Infinity;
    }
    return { moved, more: this.playing };
  }
}
