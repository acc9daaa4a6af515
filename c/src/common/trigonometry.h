/* Sine and cosine, in degrees. */
#ifndef JUMP_ARC_TRIGONOMETRY_H
#define JUMP_ARC_TRIGONOMETRY_H

#include "linkage.h"

#define DEGREES_PER_RADIAN 57.295779513082320877

typedef struct Direction {
    double cosine, sine;
} Direction;

/* The result is exact at right angles, and has the same bits on every platform. The C library's
 * sin() and cos() promise neither, and a cannon must step alike natively and in WebAssembly. */
INTERNAL Direction jump_arc_direction(double degrees);

#endif
