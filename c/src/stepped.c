#include "stepped.h"

/* Far beyond any stable jump, and still finite once scaled. */
#define RUNAWAY 1e270

/* A sum that keeps what rounding drops, so that events stay on time over 100,000 steps. */
typedef struct Clock {
    double sum, dropped;
} Clock;

/* Returns the new time. */
static double tick(Clock *clock, double dt) {
    double sum = clock->sum + dt;
    *clock = (Clock){sum, clock->dropped + (dt - (sum - clock->sum))};
    return sum + clock->dropped;
}

static void record(const Track *track, size_t index, double time, const Body *body) {
    if (index < track->capacity) {
        JumpArcSample *sample = &track->samples[index];
        sample->t = time;
        sample->x = body->along.position;
        sample->y = body->up.position;
        sample->vx = body->along.velocity;
        sample->vy = body->up.velocity;
    }
}

static bool ran_away(const Body *body) {
    return !(fabs(body->up.position) + fabs(body->up.velocity) + fabs(body->along.position) +
                 fabs(body->along.velocity) <
             RUNAWAY);
}

/* Whether every step from here on is under the same rules as the next. */
static bool is_steady(const Plan *plan, const Body *body) {
    return next_event(body) == INFINITY && !body->weightless && !plan->options.frame_times;
}

/* The stepping loop. False if the jump does not land. */
FOLDED bool loop(const Plan *plan, Track *track, JumpArcFlight *flight) {
    double drop = plan->options.drop;
    Body body = launch(plan, stepped_speed(plan, plan->speed));
    Stride stride = stride_of(plan, step_length(plan, 0));
    Clock clock = {0, 0};
    double time = 0;
    double apex = 0;
    double apex_time = 0;
    record(track, 0, 0, &body);

    for (size_t steps = 1; steps <= JUMP_ARC_MAX_STEPS; steps++) {
        double from_time = time;
        double from_height = body.up.position;
        double from_speed = body.up.velocity;
        double from_distance = body.along.position;
        bool can_stick = plan->options.round_speed != 0 && is_steady(plan, &body);
        step(plan, &stride, &body, time);
        time = tick(&clock, stride.dt);
        record(track, steps, time, &body);

        double height = body.up.position;
        if (height > apex) {
            apex = height;
            apex_time = time;
        }
        if (height <= -drop + NOISE * (apex + drop) && is_falling(&body, &stride)) {
            double above = from_height + drop;
            double share = above > 0 ? above / larger(from_height - height, above) : 0;
            double distance = from_distance + share * (body.along.position - from_distance);
            *flight =
                (JumpArcFlight){apex, apex_time, from_time + share * stride.dt, fabs(distance)};
            track->count = steps + 1;
            return apex < RUNAWAY && !ran_away(&body);
        }
        if (can_stick && body.up.velocity == from_speed && !is_falling(&body, &stride)) {
            break; /* rounding gave the speed back, so it rises for ever */
        }
        if (plan->options.frame_times) {
            stride = stride_of(plan, step_length(plan, steps));
        }
    }
    return false;
}

static bool fly(const Plan *restrict plan, Track *restrict track, JumpArcFlight *flight) {
    return loop(plan, track, flight);
}

/* For a plain jump this changes no value. It tells the compiler which rules are off and which
 * integrator runs, so that it can leave the rest out of the loop. */
FOLDED double plain_apex(Plan plan, JumpArcIntegrator integrator) {
    make_plain(&plan);
    plan.integrator = integrator;
    plan.forward = 0;
    JumpArcFlight flight;
    return loop(&plan, &(Track){0}, &flight) ? flight.apex : NAN;
}

double jump_arc_apex(const Plan *plan) {
#define PLAIN(constant, function, name)                                                            \
    if (plan->integrator == (constant)) {                                                          \
        return plain_apex(*plan, constant);                                                        \
    }
    if (FOR_SPEED && is_plain(plan)) {
        JUMP_ARC_INTEGRATORS(PLAIN)
    }
#undef PLAIN
    JumpArcFlight flight;
    return fly(plan, &(Track){0}, &flight) ? flight.apex : NAN;
}

static JumpArcStatus explain_refusal(const Plan *plan, JumpArcError *error) {
    const JumpArcOptions *options = &plan->options;
    double longest = 0;
    for (size_t i = 0; i < (options->frame_times ? options->frame_time_count : 1); i++) {
        longest = larger(longest, step_length(plan, i));
    }
    if (options->drag * longest >= 2 - NOISE) {
        return fail(error, JUMP_ARC_UNSTABLE_DRAG, "drag", options->drag, 0, 2 / longest);
    }
    if (options->round_speed != 0) {
        Plan unrounded = *plan;
        unrounded.options.round_speed = 0;
        if (fly(&unrounded, &(Track){0}, &(JumpArcFlight){0})) {
            return fail(error, JUMP_ARC_ROUNDED_AWAY, "roundSpeed", 1, 0, 0);
        }
    }
    if (given(options->fixed_step)) {
        return fail(error, JUMP_ARC_TOO_MANY_STEPS, "fixedStep", options->fixed_step, 1,
                    JUMP_ARC_MAX_STEPS);
    }
    return jump_arc_too_many_frames(plan, error);
}

JumpArcStatus jump_arc_run(const Plan *plan, Track *track, JumpArcFlight *flight,
                           JumpArcError *error) {
    return fly(plan, track, flight) ? JUMP_ARC_OK : explain_refusal(plan, error);
}
