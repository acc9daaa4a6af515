/* The integrators, side by side. The jump and the spring both go through them; game rules (caps,
 * rounding, second jumps) and the modelled mistakes stay outside. They sit in a header so that the
 * compiler can inline them into the loops that call them. */
#ifndef JUMP_ARC_INTEGRATORS_H
#define JUMP_ARC_INTEGRATORS_H

#include "../common/linkage.h"
#include "jump_arc.h"

/* A body's state along one axis. */
typedef struct Motion {
    double position, velocity;
} Motion;

/* The force on a unit mass. A jump has no stiffness, and the spring has nothing else. */
typedef struct Force {
    double constant, drag, stiffness;
} Force;

/* What an integrator returns. The caller moves the body by move_at * dt. */
typedef struct Step {
    double move_at, next_velocity;
} Step;

static inline double acceleration(Force force, Motion now) {
    double pull = force.constant;
    /* An absent force is skipped: adding its zero would make each step wait for the last. */
    if (force.drag != 0) {
        pull -= force.drag * now.velocity;
    }
    if (force.stiffness != 0) {
        pull -= force.stiffness * now.position;
    }
    return pull;
}

/* Position first: move at the old velocity. */
static inline Step explicit_euler(Motion now, Force force, double dt) {
    double velocity = now.velocity + acceleration(force, now) * dt;
    return (Step){.move_at = now.velocity, .next_velocity = velocity};
}

/* Velocity first, then move at the new one: the order that most engines use. */
static inline Step semi_implicit_euler(Motion now, Force force, double dt) {
    double velocity = now.velocity + acceleration(force, now) * dt;
    return (Step){.move_at = velocity, .next_velocity = velocity};
}

/* Move at the velocity of mid-step, and average the accelerations at the two ends. */
static inline Step velocity_verlet(Motion now, Force force, double dt) {
    double at_start = acceleration(force, now);
    double midway = now.velocity + 0.5 * at_start * dt;
    Motion end = {now.position + midway * dt, now.velocity + at_start * dt};
    double average = 0.5 * (at_start + acceleration(force, end));
    return (Step){.move_at = midway, .next_velocity = now.velocity + average * dt};
}

/* Look at the start, twice at the middle and at the end, and weigh them 1, 2, 2, 1. */
static inline Step rk4(Motion now, Force force, double dt) {
    double half = 0.5 * dt;
    double a1 = acceleration(force, now);
    Motion second = {now.position + now.velocity * half, now.velocity + a1 * half};
    double a2 = acceleration(force, second);
    Motion third = {now.position + second.velocity * half, now.velocity + a2 * half};
    double a3 = acceleration(force, third);
    Motion fourth = {now.position + third.velocity * dt, now.velocity + a3 * dt};
    double a4 = acceleration(force, fourth);
    return (Step){
        .move_at = (now.velocity + 2 * second.velocity + 2 * third.velocity + fourth.velocity) / 6,
        .next_velocity = now.velocity + (a1 + 2 * a2 + 2 * a3 + a4) / 6 * dt,
    };
}

/* Each function above has a row in JUMP_ARC_INTEGRATORS, in jump_arc.h. */
ALWAYS_INLINE Step integrate(JumpArcIntegrator integrator, Motion now, Force force, double dt) {
#define CALL(constant, function, name)                                                             \
    if (integrator == (constant)) {                                                                \
        return function(now, force, dt);                                                           \
    }
    JUMP_ARC_INTEGRATORS(CALL)
#undef CALL
    return (Step){0}; /* This is never reached, because the integrator has been validated. */
}

#endif
