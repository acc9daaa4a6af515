/* Finding the launch speed that reaches a height. */
#ifndef JUMP_ARC_LAUNCH_SPEED_H
#define JUMP_ARC_LAUNCH_SPEED_H

#include "../options/plan.h"

/* A function that gives a jump's unscaled apex, or NaN if the jump never lands. */
typedef double ApexOf(const Plan *plan);

/* Sets plan->speed so that apex_of(plan) is `height`. */
INTERNAL JumpArcStatus jump_arc_solve_speed(Plan *plan, ApexOf *apex_of, double height,
                                            JumpArcError *error);

#endif
