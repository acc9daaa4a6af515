/* The body in flight, and what acts on it: the launch, the button's events and gravity. The stepped
 * jump and the exact one both use these, so that they differ only in how they integrate. */
#ifndef JUMP_ARC_BODY_H
#define JUMP_ARC_BODY_H

#include "../options/plan.h"
#include "integrators.h"

typedef struct Body {
    Motion up, along;
    /* These are the times of the two events. Each is infinite once it is not to come. */
    double release_at, second_jump_at;
    double second_jump_speed;
    /* The next step has no gravity. This holds only at a launch with launch_gravity off. */
    bool weightless;
} Body;

/* A body at the origin that leaves the ground at `speed`. */
static inline Body launch(const Plan *plan, double speed) {
    const JumpArcOptions *options = &plan->options;
    double second_speed = is_given(options->second_jump_speed) ? options->second_jump_speed : speed;
    return (Body){
        .up = {0, speed},
        .along = {0, plan->forward},
        .release_at = is_given(options->release_at) ? options->release_at : INFINITY,
        .second_jump_at = is_given(options->second_jump_at) ? options->second_jump_at : INFINITY,
        .second_jump_speed = fabs(second_speed),
        .weightless = options->launch_gravity == 0,
    };
}

static inline double next_event(const Body *body) {
    return smaller(body->release_at, body->second_jump_at);
}

/* Applies the events that are due by `time`, in order. On a tie, the release comes first. */
static inline void apply_events(const Plan *plan, Body *body, double time) {
    const JumpArcOptions *options = &plan->options;
    while (body->release_at <= time || body->second_jump_at <= time) {
        if (body->release_at <= body->second_jump_at) {
            body->release_at = INFINITY;
            if (body->up.velocity > 0) {
                body->up.velocity *= options->release_cut;
            }
        } else {
            body->second_jump_at = INFINITY;
            double kept = options->second_jump_mode == JUMP_ARC_ADD ? body->up.velocity : 0;
            body->up.velocity = kept + body->second_jump_speed;
            if (is_given(options->second_jump_forward)) {
                body->along.velocity = options->second_jump_forward;
            }
        }
    }
}

/* Gravity after buoyancy and the heavier fall, and before any mistake. */
static inline double effective_gravity(const Plan *plan, bool falling) {
    double gravity = plan->gravity * (1 - plan->options.buoyancy);
    return falling ? gravity * plan->options.fall_gravity : gravity;
}

#endif
