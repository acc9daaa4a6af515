/* The stepped jump, from launch to landing. */
#ifndef JUMP_ARC_STEPPED_H
#define JUMP_ARC_STEPPED_H

#include "step.h"

/* Where a run leaves its samples: t, y and vy unscaled, and x and vx along the heading. */
typedef struct Track {
    JumpArcSample *samples;
    size_t capacity;
    size_t count; /* of the samples taken, even beyond the capacity */
} Track;

JumpArcStatus jump_arc_run(const Plan *plan, Track *track, JumpArcFlight *flight,
                           JumpArcError *error);

/* The unscaled apex, or NaN if the jump is refused. */
double jump_arc_apex(const Plan *plan);

#endif
