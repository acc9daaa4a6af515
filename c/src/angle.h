#ifndef JUMP_ARC_ANGLE_H
#define JUMP_ARC_ANGLE_H

#define DEGREES_PER_RADIAN 57.295779513082320877

typedef struct Direction {
    double cosine, sine;
} Direction;

/* Exact at right angles, and the same on every platform. The C library's sin and cos are neither,
 * and would add 5 KB to the WebAssembly. */
Direction jump_arc_direction(double degrees);

#endif
