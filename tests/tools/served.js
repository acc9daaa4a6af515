import { spawn } from 'node:child_process';

/** Starts a program that serves the page, and waits for its address. It is stopped when the test ends. */
export function startServing(t, program, args, options) {
  // In a process group of its own, because the server may be a grandchild, as it is under npm.
  const child = spawn(program, args, { ...options, detached: true });
  t.after(() => child.pid && child.exitCode === null && process.kill(-child.pid));
  return new Promise((resolve, reject) => {
    let output = '';
    const hear = (text) => {
      output += text;
      const [, address] = /(http:\S+) /.exec(output) ?? [];
      if (address) resolve({ address, output });
    };
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    child.on('error', reject);
    child.on('close', () => reject(new Error(`It ended without serving:\n${output}`)));
  });
}
