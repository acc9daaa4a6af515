// The one file that touches WebAssembly and its memory. Whatever it reads, it copies out.
import { ERROR, STATUSES } from './generated/layout.js';
import { PACKED } from './generated/wasm.js';

/**
 * @template {string} Field
 * @typedef {{ size: number, fields: Record<Field, number> }} Struct
 */

/** The module's functions. @type {Record<string, (...values: number[]) => number>} */
export let wasm;

/** Addresses to pass to those functions: one struct each, or a table of them. */
export const at = { options: 0, error: 0, a: 0, b: 0, c: 0, d: 0, rows: 0, moreRows: 0 };

/** @type {Float64Array} */
let doubles;
/** @type {Uint32Array} */
let words;
/** @type {Promise<void> | undefined} */
let started;

async function instantiate() {
  const packed = Uint8Array.from(atob(PACKED), (char) => char.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate'));
  const { instance } = await WebAssembly.instantiate(await new Response(stream).arrayBuffer());
  const { buffer } = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  wasm = /** @type {typeof wasm} */ (instance.exports);
  doubles = new Float64Array(buffer);
  words = new Uint32Array(buffer);
  [at.options, at.error, at.a, at.b, at.c, at.d] = [0, 1, 2, 3, 4, 5].map((i) => wasm.wasm_slot(i));
  [at.rows, at.moreRows] = [0, 1].map((i) => wasm.wasm_table(i));
}

/** Starts the one instance that every caller shares: a page can run out of them. */
export const start = () => (started ??= instantiate());

/** @param {number} address */
export const readNumber = (address) => doubles[address >> 3];

/** @param {number} address of a size_t */
export const readCount = (address) => words[address >> 2];

/** @type {(address: number, count: number) => Float64Array} */
export const readList = (address, count) => doubles.slice(address >> 3, (address >> 3) + count);

/** @type {(address: number, value: number) => void} */
export function writeNumber(address, value) {
  doubles[address >> 3] = value;
}

/** @type {(address: number, list: ArrayLike<number>) => void} */
export const writeList = (address, list) => doubles.set(list, address >> 3);

/**
 * @template {string} Field
 * @param {number} address
 * @param {Struct<Field>} struct
 * @param {any} [into] an object to add the fields to
 * @returns {Record<Field, number>}
 */
export function readStruct(address, { fields }, into = {}) {
  for (const name in fields) into[name] = doubles[(address + fields[name]) >> 3];
  return into;
}

/**
 * @template {string} Field
 * @param {number} address
 * @param {Struct<Field>} struct
 * @param {Record<Field, number>} values
 */
export function writeStruct(address, { fields }, values) {
  for (const name in fields) writeNumber(address + fields[name], values[name]);
}

/**
 * Tables of structs as columns. All share one buffer, because allocating costs more than copying.
 * @param {...[address: number, count: number, struct: Struct<string>]} tables
 * @returns {any[]} for each table, a Float64Array by field
 */
export function readColumns(...tables) {
  const staging = wasm.wasm_columns();
  let bytes = 0;
  for (const [address, count, { size }] of tables) {
    wasm.wasm_transpose(address, count, size >> 3, staging + bytes);
    bytes += count * size;
  }
  const { buffer } = readList(staging, bytes >> 3);
  bytes = 0;
  return tables.map(([, count, { size, fields }]) => {
    /** @type {Record<string, Float64Array>} */
    const columns = {};
    for (const name in fields) {
      columns[name] = new Float64Array(buffer, bytes + fields[name] * count, count);
    }
    bytes += count * size;
    return columns;
  });
}

/** @param {number} address of a pointer to ASCII text, or to nothing */
function readText(address) {
  const pointer = readCount(address);
  const rest = new Uint8Array(doubles.buffer, pointer);
  return pointer ? String.fromCharCode(...rest.subarray(0, rest.indexOf(0))) : undefined;
}

/**
 * @param {number} status
 * @returns {import('./problem.js').Problem}
 */
export const readProblem = (status) => ({
  ...readStruct(at.error, ERROR),
  code: STATUSES[status],
  option: readText(at.error + ERROR.fields.option) ?? '',
  other: readText(at.error + ERROR.fields.other),
});
