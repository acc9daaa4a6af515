// A machine whose PATH holds nothing but stand-ins, which write down how they were called.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './scratch.js';

/**
 * `programs` maps each name on PATH to a line of shell. There, `add FOLDER NAME…` installs programs,
 * and `$prefix` is what followed `--prefix`.
 */
export function standInMachine(programs, { isRoot = true, answer = false } = {}) {
  const bin = scratch();
  const log = join(scratch({ log: '' }), 'log');
  const note = (line) => writeFileSync(log, `${line}\n`, { flag: 'a' });
  for (const [name, body] of Object.entries(programs)) {
    const script = `#!/bin/sh
      echo "${name} $*" >> '${log}'
      for word; do [ "$last" = --prefix ] && prefix=$word; last=$word; done
      add() (
        PATH=/bin:/usr/bin; folder=$1; shift; mkdir -p "$folder"
        for name; do : > "$folder/$name"; chmod +x "$folder/$name"; done
      )
      ${body}`;
    writeFileSync(join(bin, name), script, { mode: 0o755 });
  }
  return {
    bin,
    env: { PATH: bin },
    folder: scratch(),
    platform: 'linux',
    isRoot,
    say: (line) => note(`said: ${line}`),
    async ask(question) {
      note(`asked: ${question}`);
      return answer;
    },
    /** What was said, asked and run, in order. */
    events: () => readFileSync(log, 'utf8').split('\n').filter(Boolean),
  };
}
