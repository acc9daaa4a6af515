#include "step.h"

void jump_arc_step(const Plan *plan, Body *body, double dt) { step(plan, body, 0, dt); }
