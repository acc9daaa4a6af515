// WebAssembly as text that a script can carry.
import { deflateSync } from 'node:zlib';

/**
 * Deflated first, because gzip does badly on the Base64 of uncompressed bytes.
 * @param {Uint8Array} wasm
 */
const pack = (wasm) => deflateSync(wasm, { level: 9 }).toString('base64');

/**
 * @param {Uint8Array} wasm
 * @param {string} [what] the module's name, for the file's comment
 * @returns {string} the text of a file such as web/engine/generated/wasm.js
 */
export function packedSource(wasm, what = 'core.wasm') {
  return [
    `// Written by \`npm run build:core\`: ${what}, deflated, in Base64.`,
    '/** @type {string} */',
    `export const PACKED = '${pack(wasm)}';`,
    '',
  ].join('\n');
}
