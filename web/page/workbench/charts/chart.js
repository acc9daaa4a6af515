// A figure that shows what the workbench has worked out, and has no settings of its own.
import { html } from 'lit/html.js';
import { define } from '../../../element/define.js';
import { frame, workbench } from '../../../text/languages.js';

const words = Object.fromEntries(Object.entries(workbench).map(([code, { charts }]) => [code, charts]));

/** What each chart last showed. @type {Map<string, { result: any, unit: string }>} */
const shown = new Map();

/** For when the answers are another game's altogether. */
export const forgetCharts = () => shown.clear();

/**
 * @template Result
 * @typedef {Pick<import('../../../figures/view.js').Figure<Result>, 'facts' | 'say' | 'draw' | 'table'>} Chart
 */

/**
 * @template Result
 * @param {string} name
 * @param {Chart<Result>} figure
 * @returns {(result: Result | undefined, unit: string) => unknown} its markup. Without a result,
 *   the last good picture stays.
 */
export function chart(name, figure) {
  define(
    { [name]: { ...figure, defaults: {}, takes: [], controls: [], compute: () => shown.get(name)?.result } },
    frame,
    words,
  );
  return (result, unit) => {
    if (result) shown.set(name, { result, unit });
    const last = shown.get(name);
    // New settings make the element compute again.
    return last
      ? html`<jump-arc class="result" figure=${name} .settings=${{ unit: last.unit }}></jump-arc>`
      : '';
  };
}

/** Room above the highest thing drawn, as a share of its height. */
export const HEADROOM = 1.08;
