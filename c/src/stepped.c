#include "stepped.h"

/* Far beyond any stable jump, and still finite once scaled. */
#define RUNAWAY 1e270

/* A sum that keeps what rounding drops (Kahan), so that events stay on time over 100,000 steps. */
typedef struct Clock {
    double time, dropped;
} Clock;

static void tick(Clock *clock, double dt) {
    double owed = dt - clock->dropped;
    double time = clock->time + owed;
    clock->dropped = (time - clock->time) - owed;
    clock->time = time;
}

static void record(Track *track, size_t index, double time, const Body *body) {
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

/* False if the jump does not land. */
static bool fly(const Plan *plan, Track *track, JumpArcFlight *flight) {
    double drop = plan->options.drop;
    Body body = launch(plan, stepped_speed(plan, plan->speed));
    Clock clock = {0, 0};
    double apex = 0;
    double apex_time = 0;
    record(track, 0, 0, &body);

    for (size_t steps = 1; steps <= JUMP_ARC_MAX_STEPS; steps++) {
        double dt = step_length(plan, steps - 1);
        double from_time = clock.time;
        double from_height = body.up.position;
        double from_distance = body.along.position;
        step(plan, &body, clock.time, dt);
        tick(&clock, dt);
        record(track, steps, clock.time, &body);

        double height = body.up.position;
        if (height > apex) {
            apex = height;
            apex_time = clock.time;
        }
        if (height <= -drop + NOISE * (apex + drop) && is_falling(plan, &body, dt)) {
            double above = from_height + drop;
            double share = above > 0 ? above / larger(from_height - height, above) : 0;
            double distance = from_distance + share * (body.along.position - from_distance);
            *flight = (JumpArcFlight){apex, apex_time, from_time + share * dt, fabs(distance)};
            track->count = steps + 1;
            return apex < RUNAWAY && !ran_away(&body);
        }
    }
    return false;
}

double jump_arc_apex(const Plan *plan) {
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
        if (!isnan(jump_arc_apex(&unrounded))) {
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
