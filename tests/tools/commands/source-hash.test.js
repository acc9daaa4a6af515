import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hashSources } from '../../../tools/core/hash.js';
import { scratch } from '../scratch.js';

const SOURCES = {
  'CMakeLists.txt': 'add_subdirectory(c)\n',
  'c/wasm/CMakeLists.txt': 'add_executable(core)\n',
  'c/include/step.h': 'int step(void);\n',
  'c/src/step.c': 'int a;\nint b;\n',
};
const hashWith = (changes) => hashSources(scratch({ ...SOURCES, ...changes }));

test('the hash follows every source, header and CMake file', () => {
  for (const path of [...Object.keys(SOURCES), 'c/src/new.c']) {
    assert.notEqual(hashWith({ [path]: '' }), hashWith({}), path);
  }
});

test('the hash ignores line endings, and the files that editors leave', () => {
  const changes = { 'c/src/step.c': 'int a;\r\nint b;\r\n', 'c/src/step.c~': '', 'c/src/.#step.c': '' };
  assert.equal(hashWith(changes), hashWith({}));
});
