// Builds the C core with Emscripten, and writes it to web/engine/generated.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { layoutSource } from './layout.js';
import { packedSource } from './packed.js';

const out = 'web/engine/generated';
execFileSync('emcmake', ['cmake', '-S', '.', '-B', 'build/wasm', '-DCMAKE_C_FLAGS=-O2'], { stdio: 'pipe' });
execFileSync('cmake', ['--build', 'build/wasm', '-j2'], { stdio: 'inherit' });
const built = (/** @type {string} */ name) => readFileSync(`build/wasm/c/wasm/${name}.wasm`);
for (const name of ['core', 'lesson', 'compare']) writeFileSync(`${out}/${name}.wasm`, built(name));
writeFileSync(`${out}/wasm.js`, packedSource(built('core')));
writeFileSync(`${out}/layout.js`, await layoutSource(built('layout')));
