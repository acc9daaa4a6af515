#include "stepped_jump.h"

/* A jump whose numbers reach this size has diverged. It is far beyond any stable jump, and still
 * finite once it is scaled. */
#define DIVERGED 1e270

/* A compensated sum of step lengths, so that events stay on time over 100,000 steps. */
typedef struct Clock {
    double sum, rounding_error;
} Clock;

/* Adds a step to the clock, and returns the new time. */
static double tick(Clock *clock, double dt) {
    double sum = clock->sum + dt;
    *clock = (Clock){sum, clock->rounding_error + (dt - (sum - clock->sum))};
    return sum + clock->rounding_error;
}

static void record(const SampleBuffer *buffer, size_t index, double time, const Body *body) {
    if (index < buffer->capacity) {
        JumpArcSample *sample = &buffer->samples[index];
        sample->t = time;
        sample->x = body->along.position;
        sample->y = body->up.position;
        sample->vx = body->along.velocity;
        sample->vy = body->up.velocity;
    }
}

static bool has_diverged(const Body *body) {
    double size = fabs(body->up.position) + fabs(body->up.velocity) + fabs(body->along.position) +
                  fabs(body->along.velocity);
    return isnan(size) || size >= DIVERGED;
}

/* Whether every step from here on follows the same rules as the next one. */
static bool is_steady(const Plan *plan, const Body *body) {
    return next_event(body) == INFINITY && !body->weightless && !plan->options.frame_times;
}

/* This is the stepping loop. It returns false if the jump does not land. */
ALWAYS_INLINE bool loop(const Plan *plan, SampleBuffer *buffer, JumpArcFlight *flight) {
    double drop = plan->options.drop;
    Body body = launch(plan, mistaken_speed(plan, plan->speed));
    Timestep timestep = timestep_of(plan, step_length(plan, 0));
    Clock clock = {0, 0};
    double time = 0;
    double apex = 0;
    double apex_time = 0;
    record(buffer, 0, 0, &body);

    for (size_t steps = 1; steps <= JUMP_ARC_MAX_STEPS; steps++) {
        double from_time = time;
        double from_height = body.up.position;
        double from_speed = body.up.velocity;
        double from_distance = body.along.position;
        bool can_stick = plan->options.round_speed != 0 && is_steady(plan, &body);
        step(plan, &timestep, &body, time);
        time = tick(&clock, timestep.dt);
        record(buffer, steps, time, &body);

        double height = body.up.position;
        if (height > apex) {
            apex = height;
            apex_time = time;
        }
        if (height <= -drop + EPSILON * (apex + drop) && is_falling(&body, &timestep)) {
            /* The landing is interpolated: it comes this fraction of the way through the step. */
            double above = from_height + drop;
            double fraction = above > 0 ? above / larger(from_height - height, above) : 0;
            double distance = from_distance + fraction * (body.along.position - from_distance);
            double air_time = from_time + fraction * timestep.dt;
            *flight = (JumpArcFlight){apex, apex_time, air_time, fabs(distance)};
            buffer->count = steps + 1;
            return apex < DIVERGED && !has_diverged(&body);
        }
        if (can_stick && body.up.velocity == from_speed && !is_falling(&body, &timestep)) {
            /* Rounding undid gravity, so the body would rise for ever. */
            buffer->count = steps + 1;
            return false;
        }
        if (plan->options.frame_times) {
            timestep = timestep_of(plan, step_length(plan, steps));
        }
    }
    buffer->count = JUMP_ARC_MAX_SAMPLES;
    return false;
}

/* The loop, compiled for a jump with any rules. */
static bool general_loop(const Plan *restrict plan, SampleBuffer *restrict buffer,
                         JumpArcFlight *flight) {
    return loop(plan, buffer, flight);
}

/* The same loop, compiled for a plain jump. These assignments change no height. They tell the
 * compiler which rules are off and which integrator runs, so that it can leave the rest out. */
ALWAYS_INLINE double plain_apex(Plan plan, JumpArcIntegrator integrator, Work *work) {
    make_plain(&plan);
    plan.integrator = integrator;
    plan.forward = 0;
    SampleBuffer buffer = {0};
    JumpArcFlight flight;
    bool lands = loop(&plan, &buffer, &flight);
    work->steps += buffer.count - 1;
    return lands ? flight.apex : NAN;
}

double jump_arc_counted_apex(const Plan *plan, Work *work) {
    if (is_too_much(work)) {
        return NAN;
    }
#define PLAIN(constant, function, name)                                                            \
    if (plan->integrator == (constant)) {                                                          \
        return plain_apex(*plan, constant, work);                                                  \
    }
    if (is_plain(plan)) {
        JUMP_ARC_INTEGRATORS(PLAIN)
    }
#undef PLAIN
    SampleBuffer buffer = {0};
    JumpArcFlight flight;
    bool lands = general_loop(plan, &buffer, &flight);
    work->steps += buffer.count - 1;
    return lands ? flight.apex : NAN;
}

double jump_arc_stepped_apex(const Plan *plan) { return jump_arc_counted_apex(plan, &(Work){0}); }

/* Reports why a jump does not land: the first cause that fits. */
static JumpArcStatus explain_no_landing(const Plan *plan, JumpArcError *error) {
    const JumpArcOptions *options = &plan->options;
    double longest = 0;
    for (size_t i = 0; i < (options->frame_times ? options->frame_time_count : 1); i++) {
        longest = larger(longest, step_length(plan, i));
    }
    if (options->drag * longest >= 2 - EPSILON) {
        return fail(error, JUMP_ARC_UNSTABLE_DRAG, "drag", options->drag, 0, 2 / longest);
    }
    if (options->round_speed != 0) {
        Plan unrounded = *plan;
        unrounded.options.round_speed = 0;
        if (general_loop(&unrounded, &(SampleBuffer){0}, &(JumpArcFlight){0})) {
            return fail(error, JUMP_ARC_ROUNDED_AWAY, "roundSpeed", 1, 0, 0);
        }
    }
    if (is_given(options->fixed_step)) {
        return fail(error, JUMP_ARC_TOO_MANY_STEPS, "fixedStep", options->fixed_step, 1,
                    JUMP_ARC_MAX_STEPS);
    }
    return jump_arc_too_many_frames(plan, error);
}

JumpArcStatus jump_arc_step_jump(const Plan *plan, SampleBuffer *buffer, JumpArcFlight *flight,
                                 JumpArcError *error) {
    return general_loop(plan, buffer, flight) ? JUMP_ARC_OK : explain_no_landing(plan, error);
}
