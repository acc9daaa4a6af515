import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execute, fileByFile } from './process.js';

const WARNINGS = ['-Wall', '-Wextra', '-Wpedantic', '-Wconversion', '-Wshadow', '-Werror'];

// With -finstrument-functions, the compiler calls the exit hook after each step, even within a frame.
function driver({ runs }) {
  const drawn = runs.fixedStep ? 'player.draw_' : 'player.';
  return `#include "player.h"
#include "player.h"
#include <stdio.h>

static Player player;
static float top;

__attribute__((no_instrument_function)) void __cyg_profile_func_exit(void *function, void *caller) {
    (void)function, (void)caller;
    if (player.y > top) top = player.y;
}

int main(void) {
    int count, held;
    float steer, dt;
    while (scanf("%*d %f %d", &steer, &count) == 2) {
        player = (Player){0};
        top = 0;
        printf("trace");
        while (count-- > 0 && scanf("%f %d", &dt, &held) == 2) {
            player_update(&player, dt, held${runs.forward ? ', steer' : ''});
            printf(" %.9g %.9g", ${runs.forward ? `${drawn}x` : '0.0'}, ${drawn}y);
        }
        printf(" %.9g\\n", top);
    }
}
`;
}

export const runC = (files, plays) =>
  fileByFile(files, plays, (file, folder, input) => {
    writeFileSync(join(folder, 'driver.c'), driver(file));
    execute(
      'cc',
      ['-std=c99', ...WARNINGS, '-finstrument-functions', 'driver.c', '-o', 'driver', '-lm'],
      folder,
    );
    return execute(join(folder, 'driver'), [], folder, input);
  });
