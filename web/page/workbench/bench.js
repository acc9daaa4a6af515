// What every question is handed: the answers, what they come to, and the reader's words.
import { fill } from '../../text/fill.js';
import { problems, workbench } from '../../text/languages.js';
import { precise } from '../../text/numbers.js';
import { wordProblem } from '../../text/word-problem.js';
import { diagnose, readSightings } from './diagnosis.js';
import { Form } from './form.js';
import { readGame, RULES } from './game.js';

/** @typedef {Record<string, string | number>} Values */

/**
 * @typedef {object} Actions
 * @property {(changes: Record<string, string | undefined>, focus?: string) => void} set `undefined`
 *   takes an answer back; `focus` names the control that then has the focus
 * @property {(name: string, text: string) => void} type text that may not be finished yet
 * @property {(step: string, focus?: string) => void} go
 */

/** The fields behind the core's options, where they go by another name. @type {Record<string, string>} */
const FIELD_OF = RULES;

export class Bench {
  /**
   * @param {Record<string, string>} entered
   * @param {keyof typeof workbench} language
   * @param {Actions} actions
   */
  constructor(entered, language, actions) {
    this.language = language;
    this.actions = actions;
    /** @type {Record<string, string>} */
    this.words = workbench[language].form;
    const form = (this.form = new Form(entered));
    /** The game as the first question describes it. */
    this.described = readGame(form);
    this.observed = readSightings(form);
    const game = form.faults.size ? undefined : this.described;
    this.diagnosis = game && this.observed.length ? diagnose(form, game, this.observed) : undefined;
    /** The game that the later questions work on: with the loop that was found, if any was. */
    this.game = this.diagnosis?.game ?? game;
  }

  /** @param {Values} values */
  #blanks(values) {
    const texts = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number' ? precise(value, 4) : value,
    ]);
    return { m: this.form.unit, ...Object.fromEntries(texts) };
  }

  /** @type {(key: string, values?: Values) => string} */
  word = (key, values = {}) => fill(this.words[key], this.#blanks(values));

  /** @type {(rates: number[], heights: ArrayLike<number>) => string} */
  heights = (rates, heights) =>
    rates.map((fps, i) => this.word('heightAt', { fps, apex: heights[i] })).join(', ');

  /** What the reader knows a field, or an option of the core, as. @param {string} name */
  labelOf = (name) => {
    const [, column, row] = /^(fps|seen)(\d+)$/.exec(name) ?? [];
    if (row) return this.word(`${column}Row`, { row });
    if (name === 'fps' && this.form.isOn('fixed')) return this.word('physicsRate');
    return this.words[FIELD_OF[name] ?? name] ?? name;
  };

  /** @param {import('../../engine/problem.js').Problem} problem */
  explain(problem) {
    const own = `problem.${problem.code}`;
    return own in this.words
      ? this.word(own, { option: this.labelOf(problem.option) })
      : wordProblem(problem, problems[this.language], this.labelOf);
  }

  /** @param {string} name */
  messageAt(name) {
    const fault = this.form.faults.get(name);
    return fault ? this.explain(fault) : '';
  }
}
