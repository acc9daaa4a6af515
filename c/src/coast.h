/* Motion in closed form, while the forces stay as they are. */
#ifndef JUMP_ARC_COAST_H
#define JUMP_ARC_COAST_H

#include "integrators.h"

/* Under a constant pull a and a drag k, with x = k t:
 *     velocity = v (1 - x f1) + a t f1        f1 = (1 - e^-x) / x
 *     position = p + v t f1 + a t² f2         f2 = (1 - f1) / x
 * Without drag f1 is 1 and f2 is ½: the parabola. */
typedef struct Damping {
    double f1, f2, kept; /* kept = 1 - x f1 */
} Damping;

/* For x above 0. */
Damping jump_arc_damping(double x);

static inline Motion coast(Motion from, Force force, double t) {
    double x = force.drag * t;
    Damping by = x > 0 ? jump_arc_damping(x) : (Damping){1, 0.5, 1};
    return (Motion){from.position + (from.velocity * by.f1 + force.constant * t * by.f2) * t,
                    from.velocity * by.kept + force.constant * t * by.f1};
}

#endif
