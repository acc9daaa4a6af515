#include "damped_motion.h"

#include <math.h>

Damping jump_arc_damping(double x) {
    if (x > 0.25) {
        double lost = -expm1(-x);
        return (Damping){lost / x, (1 - lost / x) / x, 1 - lost};
    }
    /* 1 - f1 cancels as drag goes to zero, so sum f2 = 1/2! - x/3! + x²/4! - ... instead. */
    double sum = 1;
    for (int n = 13; n > 2; n--) {
        sum = 1 - sum * (x / n);
    }
    double f1 = 1 - x * sum / 2;
    return (Damping){f1, sum / 2, 1 - x * f1};
}
