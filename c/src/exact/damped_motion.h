/* Motion in closed form, under a constant acceleration a and a linear drag k. With x = k t:
 *
 *     velocity = v (1 - x f1) + a t f1        f1 = (1 - e^-x) / x
 *     position = p + v t f1 + a t² f2         f2 = (1 - f1) / x
 *
 * Without drag, f1 is 1 and f2 is ½, which gives the parabola. */
#ifndef JUMP_ARC_DAMPED_MOTION_H
#define JUMP_ARC_DAMPED_MOTION_H

#include "../stepping/integrators.h"

typedef struct Damping {
    double f1, f2;
    double decay; /* This is e^-x, or 1 - x f1: the fraction of the first velocity that is left. */
} Damping;

/* The three factors for an x above 0. */
INTERNAL Damping jump_arc_damping(double x);

/* Where a body is, and how fast, after a time `t` under `force`. */
static inline Motion motion_after(Motion from, Force force, double t) {
    double x = force.drag * t;
    Damping by = x > 0 ? jump_arc_damping(x) : (Damping){1, 0.5, 1};
    return (Motion){from.position + (from.velocity * by.f1 + force.constant * t * by.f2) * t,
                    from.velocity * by.decay + force.constant * t * by.f1};
}

#endif
