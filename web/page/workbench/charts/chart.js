// A figure that shows what the workbench has worked out, and has no settings of its own.
import { html } from 'lit/html.js';
import { define } from '../../../element/define.js';
import { frame, workbench } from '../../../text/languages.js';

const words = Object.fromEntries(Object.entries(workbench).map(([code, { charts }]) => [code, charts]));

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
  /** @type {Result | undefined} */
  let shown;
  define(
    { [name]: { ...figure, defaults: {}, takes: [], controls: [], compute: () => shown } },
    frame,
    words,
  );
  return (result, unit) => {
    shown = result ?? shown;
    // New settings make the element compute again.
    return shown ? html`<jump-arc class="result" figure=${name} .settings=${{ unit }}></jump-arc>` : '';
  };
}

/** Room above the highest thing drawn, as a share of its height. */
export const HEADROOM = 1.08;
