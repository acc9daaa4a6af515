// Starts compilers and games. Nothing here blocks, so several cases can run at once.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

/** A program that takes longer than this has hung. */
const LIMITS = { timeout: 120_000, killSignal: 'SIGKILL' };

/** Every driver prints its samples as "sample FRAME HEIGHT", and adds "floor" if the engine reports contact. */
const SAMPLE = /\bsample (\d+) (\S+)( floor)?$/;

/** An error message quotes this many of the game's other lines. */
const QUOTED_LINES = 30;

/** Runs a compiler in `folder`. A failure's message holds what the compiler said. */
export async function compile(program, args, folder) {
  try {
    await promisify(execFile)(program, args, { cwd: folder, ...LIMITS });
  } catch (error) {
    throw new Error(`${program} failed:\n${error.stderr || error.stdout || error.message}`, { cause: error });
  }
}

/**
 * Starts a game in `folder` and yields its samples as they come. The game is stopped once the caller has enough.
 * @param {string[]} command
 * @param {import('./measure.js').Timeline} timeline The driver finds it in the variable JUMP_TIMELINE.
 * @param {{ folder: string, env?: object, failure?: RegExp }} options `failure` matches the line with which an
 *   engine reports an error that does not stop it.
 */
export async function* samplesFrom(command, { fps, press, release, end }, { folder, env, failure }) {
  // The shell joins the two streams in order. So an error before the landing is always seen, and a later one never.
  const game = spawn('sh', ['-c', 'exec "$@" 2>&1', 'sh', ...command], {
    cwd: folder,
    env: { ...process.env, ...env, JUMP_TIMELINE: `${fps} ${press} ${release} ${end}` },
    stdio: ['ignore', 'pipe', 'ignore'],
    ...LIMITS,
  });
  const exit = once(game, 'exit');
  const otherLines = [];
  const failed = (how) => new Error(`${command[0]} ${how}:\n${otherLines.slice(-QUOTED_LINES).join('\n')}`);
  let hasFailed = false;

  try {
    for await (const line of createInterface({ input: game.stdout })) {
      const sample = SAMPLE.exec(line);
      // The lines between an error and the next sample say where it happened.
      if (sample && hasFailed) break;
      if (sample) yield { frame: Number(sample[1]), height: Number(sample[2]), onFloor: Boolean(sample[3]) };
      else otherLines.push(line);
      hasFailed ||= Boolean(failure?.test(line));
    }
    if (hasFailed) throw failed('reported an error');
    const [status, signal] = await exit;
    if (status !== 0) throw failed(`ended with ${status ?? signal}`);
  } finally {
    game.kill('SIGKILL');
    game.stdout.destroy();
    await exit;
  }
}
