// What can be told about the committed core without a C toolchain.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inflateSync } from 'node:zlib';
import { COMMITTED } from '../../../tools/core/generate.js';
import { hashSources } from '../../../tools/core/hash.js';
import { PACKED as PACKED_READER } from '../../../web/engine/generated/script-wasm.js';
import { PACKED } from '../../../web/engine/generated/wasm.js';

const STALE = 'web/engine/generated is stale: run `npm run build:core` and commit the result.';

test('the committed core was built from these C sources', () => {
  assert.equal(readFileSync(join(COMMITTED, 'sources.sha256'), 'utf8').trim(), hashSources(), STALE);
});

test('wasm.js carries core.wasm', () => {
  const carried = inflateSync(Buffer.from(PACKED, 'base64'));
  assert.ok(carried.equals(readFileSync(join(COMMITTED, 'core.wasm'))), STALE);
});

test('the script reader imports nothing, so a script can reach nothing outside its memory', () => {
  const module = new WebAssembly.Module(inflateSync(Buffer.from(PACKED_READER, 'base64')));
  assert.deepEqual(WebAssembly.Module.imports(module), []);
});
