// A C program that was written against a release's header, built by each route that the release documented.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { building, configuring } from '../../tools/cmake.js';
import { scratch } from '../tools/scratch.js';
import { MANIFEST, pin, releasedFile, SUBJECT } from './pin.js';

const run = (cwd, program, args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function build(source, settings = []) {
  const folder = scratch();
  run(source, 'cmake', configuring(folder, settings));
  run(source, 'cmake', building(folder));
  return folder;
}

function install(settings) {
  const prefix = scratch();
  const folder = build(SUBJECT, ['-DCMAKE_INSTALL_LIBDIR=lib', ...settings]);
  run(SUBJECT, 'cmake', ['--install', folder, '--prefix', prefix]);
  return prefix;
}

function buildProject(version, findLibrary, settings) {
  const project = scratch({
    'program.c': readFileSync(releasedFile(version, 'program.c')),
    'CMakeLists.txt': `cmake_minimum_required(VERSION 3.21)
      project(Game C)
      ${findLibrary}
      add_executable(program program.c)
      target_link_libraries(program PRIVATE JumpArc::jump_arc)`,
  });
  return build(project, settings);
}

function compile(version, args) {
  const folder = scratch();
  run(folder, 'cc', [
    '-ffp-contract=off',
    releasedFile(version, 'program.c'),
    ...args,
    '-lm',
    '-o',
    'program',
  ]);
  return folder;
}

/** Each builds a release's program, and gives the folder that it is in. */
const ROUTES = {
  find_package(version) {
    const [major, minor] = version.split('.');
    const findLibrary = `find_package(JumpArc ${major}.${minor} REQUIRED)`;
    return buildProject(version, findLibrary, [`-DCMAKE_PREFIX_PATH=${install([])}`]);
  },

  add_subdirectory: (version) => buildProject(version, `add_subdirectory("${SUBJECT}" jump-arc)`),

  'c/src/*.c in another build system'(version) {
    const folder = join(SUBJECT, 'c', 'src');
    const sources = readdirSync(folder).filter((name) => name.endsWith('.c'));
    return compile(version, [
      `-I${join(SUBJECT, 'c', 'include')}`,
      ...sources.map((name) => join(folder, name)),
    ]);
  },

  "the release's own header, with the shared library"(version) {
    const libraries = join(install(['-DBUILD_SHARED_LIBS=ON']), 'lib');
    const header = `-I${releasedFile(version, '.')}`;
    return compile(version, [header, `-L${libraries}`, `-Wl,-rpath,${libraries}`, '-ljump_arc']);
  },
};

function outputOf(folder) {
  const lines = run(folder, join(folder, 'program'), []).trim().split('\n');
  return lines.map((line) => {
    const [name, ...numbers] = line.split(' ');
    return [name, ...numbers.map(Number)];
  });
}

pin('library', {
  cases: () => Object.fromEntries(Object.keys(ROUTES).map((route) => [route, [MANIFEST.version]])),
  observe: (versions, route) => versions.map((version) => outputOf(ROUTES[route](version))),
});
