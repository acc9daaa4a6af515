/* Small helpers for floating-point numbers. */
#ifndef JUMP_ARC_NUMBERS_H
#define JUMP_ARC_NUMBERS_H

#include <math.h>
#include <stdbool.h>

/* A relative difference this small is floating-point error, and must not decide anything. */
#define EPSILON 1e-9

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* fmax() and fmin() are library calls that would slow every step, and they drop a NaN. These two
 * return `a` if it is NaN. */
static inline double larger(double a, double b) { return a < b ? b : a; }
static inline double smaller(double a, double b) { return a > b ? b : a; }

/* The same as round(), without the library call that would slow every step. Adding a full 0.5 would
 * carry the double just below 0.5 up to 1. */
static inline double nearest_whole(double value) {
    return trunc(value + copysign(0.49999999999999994, value));
}

#endif
