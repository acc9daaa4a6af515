#include "trigonometry.h"

#include <math.h>

Direction jump_arc_direction(double degrees) {
    double turned = degrees;
    while (fabs(turned) >= 360) {
        turned -= 360 * trunc(turned / 360);
    }
    double quarters = floor(turned / 90 + 0.5);
    double x = (turned - 90 * quarters) / DEGREES_PER_RADIAN;

    /* These are the Taylor series, innermost term first. x is within 45° of 0, where nine terms
     * reach a double's precision. */
    double cosine = 1;
    double sine = 1;
    for (int n = 18; n > 0 && x != 0; n -= 2) {
        cosine = 1 - cosine * x * x / (n * (n - 1));
        sine = 1 - sine * x * x / (n * (n + 1));
    }
    Direction direction = {cosine, sine * x};
    for (int turns = ((int)quarters + 4) % 4; turns > 0; turns--) {
        direction = (Direction){0 - direction.sine, direction.cosine};
    }
    return direction;
}
