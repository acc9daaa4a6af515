/* The clock and the jump key behind the stand-ins for raylib and SDL. A game is one source file, so
 * the state can live in this header. */
#ifndef DRIVER_H
#define DRIVER_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static struct {
    int fps, press, release, end;
    /* The frame that is running, counted from 0. */
    int frame;
} driver;

/* This runs before the game's own global constructors, which may read the clock. */
__attribute__((constructor(101))) static void driver_start(void) {
    const char *timeline = getenv("JUMP_TIMELINE");
    if (!timeline || sscanf(timeline, "%d %d %d %d", &driver.fps, &driver.press, &driver.release,
                            &driver.end) != 4) {
        fputs("JUMP_TIMELINE must hold four whole numbers.\n", stderr);
        exit(EXIT_FAILURE);
    }
}

/* Gives the time since the start, in units of which a second has `per_second`. */
static inline double driver_time(double per_second) {
    return driver.frame * per_second / driver.fps;
}

static inline bool driver_is_held(void) {
    return driver.press <= driver.frame && driver.frame < driver.release;
}

static inline void driver_end_frame(double height) {
    if (driver.frame >= driver.press - 1) {
        printf("sample %d %.17g\n", driver.frame, height);
        fflush(stdout);
    }
    if (++driver.frame == driver.end) {
        exit(EXIT_SUCCESS);
    }
}

#endif
