/* An integrator's order of convergence: the slope of its error against dt, on log axes. */
#include "jump_arc.h"

#include <math.h>

double jump_arc_order(double dt_a, double error_a, double dt_b, double error_b) {
    return log(error_a / error_b) / log(dt_a / dt_b);
}
