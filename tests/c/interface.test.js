// What the library shows to a program that links it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { building, configuring } from '../../tools/cmake.js';
import { filesUnder } from '../../tools/files.js';
import { ROOT } from '../../tools/root.js';
import { scratch } from '../tools/scratch.js';

const run = (program, args) => execFileSync(program, args, { cwd: ROOT, encoding: 'utf8', stdio: 'pipe' });
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** The functions that the public headers declare, whether or not they are marked for export. */
const DECLARED = filesUnder('c/include', /\.h$/)
  .flatMap((path) =>
    read(path)
      .replace(/\/\*.*?\*\//gs, '')
      .match(/\bjump_arc_\w+(?=\()/g),
  )
  .sort();

const PRINT_VERSION = `#include <jump_arc.h>
#include <stdio.h>
int main(void) { printf("%s %s", jump_arc_version(), JUMP_ARC_VERSION); }`;

test('the shared library exports the public header, and nothing else', () => {
  const folder = scratch();
  run('cmake', configuring(folder, ['-DBUILD_SHARED_LIBS=ON']));
  run('cmake', building(folder));
  const symbols = run('nm', [
    '--dynamic',
    '--defined-only',
    '--format=posix',
    join(folder, 'c', 'libjump_arc.so'),
  ]);
  assert.ok(DECLARED.includes('jump_arc_simulate'));
  assert.deepEqual(symbols.match(/^\S+/gm).sort(), DECLARED);
});

for (const [name, sources] of Object.entries({
  'jump_arc.c alone': ['c/src/jump_arc.c'],
  'every C file, as an IDE compiles them': filesUnder('c/src', /\.c$/),
})) {
  test(`a program built with ${name} gives the package's version`, () => {
    const folder = scratch({ 'main.c': PRINT_VERSION });
    const program = join(folder, 'main');
    run('cc', [
      '-Wall',
      '-Wextra',
      '-Werror',
      '-Ic/include',
      join(folder, 'main.c'),
      ...sources,
      '-lm',
      '-o',
      program,
    ]);
    const { version } = JSON.parse(read('package.json'));
    assert.equal(run(program, []), `${version} ${version}`);
  });
}
