/* Finding the launch speed for a height. */
#ifndef JUMP_ARC_SOLVE_H
#define JUMP_ARC_SOLVE_H

#include "plan.h"

/* A jump's unscaled apex, or NaN if it is refused. */
typedef double ApexOf(const Plan *plan);

/* Sets plan->speed so that apex_of(plan) is `height`. */
JumpArcStatus jump_arc_solve(Plan *plan, ApexOf *apex_of, double height, JumpArcError *error);

#endif
