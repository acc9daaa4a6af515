// WebAssembly as text that a script can carry.
import { deflateSync } from 'node:zlib';

/**
 * Deflated first, because gzip does badly on the Base64 of uncompressed bytes.
 * @param {Uint8Array} wasm
 */
export const pack = (wasm) => deflateSync(wasm, { level: 9 }).toString('base64');

/**
 * @param {Uint8Array} wasm
 * @returns {string} the text of web/engine/generated/wasm.js
 */
export function packedSource(wasm) {
  return [
    '// Written by `npm run build:core`: core.wasm, deflated, in Base64.',
    '/** @type {string} */',
    `export const PACKED = '${pack(wasm)}';`,
    '',
  ].join('\n');
}
