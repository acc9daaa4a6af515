// An ESLint rule: a folder of web/ imports only from its own layer and from the layers after it.
import { dirname, join, relative, resolve, sep } from 'node:path';
import { ROOT } from '../root.js';

const LAYERS = [
  ['page'],
  ['export'],
  ['element'],
  ['figures'],
  ['code'],
  ['drawing', 'settings', 'engine', 'text'],
];

const ORDER = `Imports run one way: ${LAYERS.map((folders) => folders.join(', ')).join(' → ')}.`;

/** @param {string} file */
const folderOf = (file) => relative(join(ROOT, 'web'), file).split(sep)[0];

/** @param {string} folder */
const layerOf = (folder) => LAYERS.findIndex((folders) => folders.includes(folder));

/** @type {import('eslint').Rule.RuleModule} */
export const oneWayImports = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const own = folderOf(context.filename);
    if (layerOf(own) < 0) {
      const message = `web/${own} has no place in LAYERS, in tools/linting/one-way-imports.js.`;
      return { Program: (node) => context.report({ node, message }) };
    }
    /** @param {{ source?: import('estree').Expression | null }} statement */
    function check({ source }) {
      if (source?.type !== 'Literal' || !String(source.value).startsWith('.')) return;
      const other = folderOf(resolve(dirname(context.filename), String(source.value)));
      if (layerOf(other) >= layerOf(own)) return;
      context.report({ node: source, message: `web/${own} may not import ${source.value}. ${ORDER}` });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
