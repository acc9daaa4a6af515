/* Reading points off an exact trajectory, and converting them to the caller's coordinates. */
#ifndef JUMP_ARC_SAMPLING_H
#define JUMP_ARC_SAMPLING_H

#include "trajectory.h"

/* The point is unscaled, with x and vx along the heading. At the very time of an event, the event
 * has not happened yet. */
INTERNAL JumpArcPoint jump_arc_point_at(const Trajectory *trajectory, double time);

/* Converts a stepped jump's samples to the caller's coordinates, and adds the exact height to each.
 * It returns the largest difference between the two heights. */
INTERNAL double jump_arc_compare_samples(const Plan *plan, const Trajectory *trajectory,
                                         JumpArcSample *samples, size_t count);

/* The ground's y in the caller's coordinates. */
static inline double scaled_ground(const Plan *plan) {
    return 0 - plan->options.drop * plan->options.scale;
}

/* Converts a point to the caller's coordinates: it is turned to the heading, and scaled. */
static inline JumpArcPoint to_world(const Plan *plan, JumpArcPoint point) {
    double scale = plan->options.scale;
    /* Adding 0 turns -0 into 0. */
    return (JumpArcPoint){
        .t = point.t,
        .x = point.x * plan->east + 0,
        .y = point.y * scale,
        .z = point.x * plan->north + 0,
        .vx = point.vx * plan->east + 0,
        .vy = point.vy * scale + 0,
    };
}

#endif
