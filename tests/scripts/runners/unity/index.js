// Compiles C# with Mono against a stand-in for Unity, and runs it. The export tests have a stand-in of their own,
// which lacks names on purpose, so that exported code cannot lean on them.
//
// | setting in `runner` | is |
// | --- | --- |
// | body | the component that moves the player: Rigidbody2D, Rigidbody, CharacterController or none |
// | key | the name of the jump key's KeyCode |
// | halfHeight | how far the player's pivot is above its feet |
// | floorTag | the floor's tag and name |
// | inspector | more fields to set, beside `values` |
//
// Each of `values` is set on the script, or else on its body, as the Inspector would set it.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { filesUnder } from '../../../../tools/files.js';
import { scratch } from '../../../tools/scratch.js';
import { compile, samplesFrom } from '../process.js';

const HERE = fileURLToPath(new URL('.', import.meta.url));
const FLAGS = ['-warn:0', '-codepage:utf8', '-langversion:latest'];

/** Mono otherwise keeps a file in shared memory, which a stopped game would leave behind. */
const ENV = { MONO_DISABLE_SHARED_AREA: '1' };

async function buildStandIn() {
  const program = join(scratch(), 'UnityEngine.exe');
  await compile('mcs', [...FLAGS, `-out:${program}`, ...filesUnder('.', /\.cs$/, HERE)], HERE);
  return program;
}

/** The promise of the stand-in's program. It is built once, and loads each script as a library. */
let standIn;

export async function prepareUnity({ runner, values }, source) {
  const { body = 'none', key = 'Space', halfHeight = 0.5, floorTag = 'Ground', inspector } = runner;
  const program = await (standIn ??= buildStandIn());
  const folder = scratch({ 'Player.cs': source });
  await compile('mcs', [...FLAGS, '-target:library', `-reference:${program}`, 'Player.cs'], folder);
  const fields = Object.entries({ ...values, ...inspector }).flat();
  const command = ['mono', program, 'Player.dll', body, key, halfHeight, floorTag, ...fields].map(String);
  return (timeline) => samplesFrom(command, timeline, { folder, env: ENV });
}
