/* One step of a game loop: events, gravity, the integrator, then the move. Everything that steps a
 * jump calls step(), so there is one definition of what a game does. */
#ifndef JUMP_ARC_STEP_H
#define JUMP_ARC_STEP_H

#include "body.h"

/* Drag has stopped a body that is slower than this. Left alone, its speed would sink into the
 * subnormal numbers and stay there, which makes every step ten times as slow. */
#define STOPPED 1e-280

/* The launch speed that the loop really uses, with its mistake. */
static inline double mistaken_speed(const Plan *plan, double speed) {
    return plan->mistake == JUMP_ARC_LAUNCH_TIMES_DT ? speed * step_length(plan, 0) : speed;
}

/* The gravity that the loop really applies, with its mistake. */
static inline double mistaken_gravity(const Plan *plan, double gravity, double dt) {
    if (plan->mistake == JUMP_ARC_GRAVITY_WITHOUT_DT) {
        return gravity / dt;
    }
    return plan->mistake == JUMP_ARC_HALF_GRAVITY ? gravity / 2 : gravity;
}

/* The constants that all steps of one length share, which a loop works out once. */
typedef struct Timestep {
    double dt;
    /* A speed is multiplied by this to move. It is dt, or 1 where the move lacks dt. */
    double move_factor;
    /* An upward speed up to this is floating-point error, and counts as falling. */
    double rest_speed;
    double rising_gravity, falling_gravity;
} Timestep;

static inline Timestep timestep_of(const Plan *plan, double dt) {
    return (Timestep){
        .dt = dt,
        .move_factor = plan->mistake == JUMP_ARC_MOVE_WITHOUT_DT ? 1 : dt,
        .rest_speed = EPSILON * plan->gravity * dt,
        .rising_gravity = mistaken_gravity(plan, effective_gravity(plan, false), dt),
        .falling_gravity = mistaken_gravity(plan, effective_gravity(plan, true), dt),
    };
}

static inline bool is_falling(const Body *body, const Timestep *timestep) {
    return body->up.velocity <= timestep->rest_speed;
}

/* Advances `body` by one step, which starts at `time`. */
ALWAYS_INLINE void step(const Plan *plan, const Timestep *timestep, Body *body, double time) {
    double dt = timestep->dt;
    if (next_event(body) < INFINITY) {
        apply_events(plan, body, time + EPSILON * dt);
    }

    double gravity =
        is_falling(body, timestep) ? timestep->falling_gravity : timestep->rising_gravity;
    double drag = plan->options.drag;
    Force vertical = {.constant = body->weightless ? 0 : -gravity, .drag = drag};
    Step up = integrate(plan->integrator, body->up, vertical, dt);
    Step along = {body->along.velocity, body->along.velocity};
    if (drag != 0) {
        along = integrate(plan->integrator, body->along, (Force){.drag = drag}, dt);
        if (fabs(along.next_velocity) < STOPPED) {
            along.next_velocity = 0;
        }
    }
    if (plan->max_fall < INFINITY) {
        up.move_at = larger(up.move_at, -plan->max_fall);
        up.next_velocity = larger(up.next_velocity, -plan->max_fall);
    }

    body->up = (Motion){body->up.position + up.move_at * timestep->move_factor, up.next_velocity};
    body->along =
        (Motion){body->along.position + along.move_at * timestep->move_factor, along.next_velocity};
    if (plan->options.round_speed != 0) {
        body->up.velocity = nearest_whole(body->up.velocity);
    }
    body->weightless = false;
}

#endif
