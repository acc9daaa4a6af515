/* One step of a jump. Everything that steps a jump loops over step(). */
#ifndef JUMP_ARC_STEP_H
#define JUMP_ARC_STEP_H

#include "integrators.h"
#include "plan.h"

/* Differences this small, relative to their scale, are rounding noise and decide nothing. */
#define NOISE 1e-9

typedef struct Body {
    Motion up, along;
    double release_at, second_jump_at; /* infinite when not to come */
    double second_jump_speed;
    bool weightless; /* for the next step: a launch without gravity */
} Body;

/* The launch speed that the loop gets when it is told `speed`. */
static inline double stepped_speed(const Plan *plan, double speed) {
    return plan->mistake == JUMP_ARC_LAUNCH_TIMES_DT ? speed * step_length(plan, 0) : speed;
}

static inline Body launch(const Plan *plan, double speed) {
    const JumpArcOptions *options = &plan->options;
    double second_speed = given(options->second_jump_speed) ? options->second_jump_speed : speed;
    return (Body){
        .up = {0, speed},
        .along = {0, plan->forward},
        .release_at = given(options->release_at) ? options->release_at : INFINITY,
        .second_jump_at = given(options->second_jump_at) ? options->second_jump_at : INFINITY,
        .second_jump_speed = fabs(second_speed),
        .weightless = options->launch_gravity == 0,
    };
}

static inline double next_event(const Body *body) {
    return smaller(body->release_at, body->second_jump_at);
}

/* The events up to `time`, in order. On a tie the release is first. */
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
            if (given(options->second_jump_forward)) {
                body->along.velocity = options->second_jump_forward;
            }
        }
    }
}

/* Gravity as both the stepped and the exact jump feel it. */
static inline double true_gravity(const Plan *plan, bool falling) {
    double gravity = plan->gravity * (1 - plan->options.buoyancy);
    return falling ? gravity * plan->options.fall_gravity : gravity;
}

static inline double mistaken_gravity(const Plan *plan, double gravity, double dt) {
    if (plan->mistake == JUMP_ARC_GRAVITY_WITHOUT_DT) {
        return gravity / dt;
    }
    return plan->mistake == JUMP_ARC_HALF_GRAVITY ? gravity / 2 : gravity;
}

/* What all steps of one length have in common, worked out once. */
typedef struct Stride {
    double dt;
    double span;            /* what a speed is multiplied by to move */
    double at_rest;         /* a rising speed up to this is rounding noise */
    double rising, falling; /* gravity */
} Stride;

static inline Stride stride_of(const Plan *plan, double dt) {
    return (Stride){
        .dt = dt,
        .span = plan->mistake == JUMP_ARC_MOVE_WITHOUT_DT ? 1 : dt,
        .at_rest = NOISE * plan->gravity * dt,
        .rising = mistaken_gravity(plan, true_gravity(plan, false), dt),
        .falling = mistaken_gravity(plan, true_gravity(plan, true), dt),
    };
}

static inline bool is_falling(const Body *body, const Stride *stride) {
    return body->up.velocity <= stride->at_rest;
}

/* round(), without the call that would slow every step. Adding a full 0.5 would carry the double
 * just below 0.5 up to 1. */
static inline double nearest_whole(double value) {
    return trunc(value + copysign(0.49999999999999994, value));
}

/* Takes `body` one stride on from `time`. */
FOLDED void step(const Plan *plan, const Stride *stride, Body *body, double time) {
    double dt = stride->dt;
    if (next_event(body) < INFINITY) {
        apply_events(plan, body, time + NOISE * dt);
    }

    double gravity = is_falling(body, stride) ? stride->falling : stride->rising;
    double drag = plan->options.drag;
    Force vertical = {.constant = body->weightless ? 0 : -gravity, .drag = drag};
    Step up = integrate(plan->integrator, body->up, vertical, dt);
    Step along = {body->along.velocity, body->along.velocity};
    if (drag != 0) {
        along = integrate(plan->integrator, body->along, (Force){.drag = drag}, dt);
    }
    if (plan->max_fall < INFINITY) {
        up.move_at = larger(up.move_at, -plan->max_fall);
        up.next_velocity = larger(up.next_velocity, -plan->max_fall);
    }

    body->up = (Motion){body->up.position + up.move_at * stride->span, up.next_velocity};
    body->along =
        (Motion){body->along.position + along.move_at * stride->span, along.next_velocity};
    if (plan->options.round_speed != 0) {
        body->up.velocity = nearest_whole(body->up.velocity);
    }
    body->weightless = false;
}

/* step() from time 0, compiled once for the callers that take too few steps to need it inlined. */
void jump_arc_step(const Plan *plan, Body *body, double dt);

#endif
