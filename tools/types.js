// Writes dist/types: what tsc makes of the JSDoc, and what only the element's manifest knows.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { command } from './failure.js';
import { ROOT } from './root.js';
import { run } from './run.js';
import { manifest } from './site/manifest.js';

/** @typedef {{ name: string, fieldName: string, type: { text: string } }} Entry */

/**
 * The element defines a property for each attribute in a loop, which tsc cannot follow.
 * @param {{ tagName: string, name: string, attributes: Entry[], events: Entry[] }} element
 */
function declarations({ tagName, name, attributes, events }) {
  // HTMLElement declares `lang`.
  const properties = attributes.filter(({ fieldName }) => fieldName !== 'lang');
  return [
    `export interface ${name} {`,
    ...properties.map(({ fieldName, type }) => `  ${fieldName}: ${type.text} | undefined;`),
    '}',
    'declare global {',
    `  interface HTMLElementTagNameMap { '${tagName}': ${name} }`,
    '  interface GlobalEventHandlersEventMap {',
    ...events.map((event) => `    '${event.name}': ${event.type.text};`),
    '  }',
    '}',
    '',
  ].join('\n');
}

await command(() => {
  run(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json']);
  const [element] = JSON.parse(manifest()).modules[0].declarations;
  appendFileSync(join(ROOT, 'dist/types/element/jump-arc.d.ts'), declarations(element));
});
