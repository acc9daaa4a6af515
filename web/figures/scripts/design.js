// The lines of a designed jump, in the reader's programming language.
import { printJump, printRelease } from '../../code/button.js';
import { flatten } from '../../code/source-text.js';
import { StepPrinter } from '../../code/step.js';
import { C, CSHARP, GDSCRIPT, JAVASCRIPT, LUA, PYTHON } from '../../code/syntax.js';

/**
 * By the script reader's name for each language.
 * @type {Record<string, import('../../code/syntax.js').Syntax>}
 */
export const SYNTAXES = {
  csharp: CSHARP,
  // The reader's own variables may have no type, and `:=` could not infer one from them.
  gdscript: { ...GDSCRIPT, local: (_, name, value) => `var ${name} = ${value}` },
  javascript: JAVASCRIPT,
  lua: LUA,
  python: PYTHON,
  c: C,
};

/**
 * @param {import('../../engine/tuning.js').Design & { runSpeed: number }} design
 * @param {import('../shared/view.js').Settings} settings
 * @returns {{ constants: string[], step: string[] }}
 */
export function designLines(design, { codeLanguage, integrator }) {
  const language = SYNTAXES[codeLanguage];
  // No step of a designed jump ends with a speed of 0, so its top needs no margin.
  const constant = (/** @type {string} */ name) => (name === 'apexSpeed' ? '0' : language.constant(name));
  const syntax = { ...language, constant };
  const printer = new StepPrinter(
    { integrator, fallGravity: design.fallGravity },
    {
      syntax,
      position: 'position',
      velocity: 'velocity',
      dt: 'dt',
      launching: `pressed ${syntax.and} grounded`,
      isRun: true,
    },
  );
  const { before, move, after } = printer.motion();
  const { gravity, fallGravity, speed, releaseCut, runSpeed } = design;
  const values = { gravity, fallMultiplier: fallGravity, jumpSpeed: speed, releaseCut, runSpeed };
  return {
    constants: Object.entries(values).map(([name, value]) =>
      syntax.define(constant(name), syntax.number(value)),
    ),
    step: flatten([
      printJump(printer),
      printRelease(printer, 'released'),
      before,
      move,
      after,
      syntax.assign('distance', '+', `steer * ${constant('runSpeed')} * dt`),
    ]),
  };
}
