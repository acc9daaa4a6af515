#include "step.h"

void jump_arc_step(const Plan *plan, Body *body, double dt) {
    Stride stride = stride_of(plan, dt);
    step(plan, &stride, body, 0);
}
