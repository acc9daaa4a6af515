/* Closer looks at a jump: one moment, each step's area, each frame, and the trend of its error. */
#include "exact.h"

JumpArcStatus jump_arc_moment(const JumpArcOptions *options, double time, JumpArcMoment *moment,
                              JumpArcError *error) {
    Plan plan;
    TRY(jump_arc_plan(options, &plan, error));
    TRY(jump_arc_check("time", time, &jump_arc_from_zero, error));
    Curve curve;
    trace_jump(&plan, &curve);
    JumpArcPoint point = to_world(&plan, jump_arc_point_at(&curve, time));
    double straight = plan.speed * plan.options.scale * time;
    *moment = (JumpArcMoment){
        .point = point,
        .straight = straight,
        .pulled = straight - point.y,
        .average = time > 0 ? point.y / time : point.vy,
    };
    return JUMP_ARC_OK;
}

void jump_arc_slices(const JumpArcSample *samples, size_t sample_count, JumpArcSlice *slices) {
    for (size_t i = 1; i < sample_count; i++) {
        /* A tiny frame after a long one can vanish in t. */
        double dt = larger(samples[i].t - samples[i - 1].t, JUMP_ARC_SMALLEST);
        double rise = samples[i].y - samples[i - 1].y;
        double exact_rise = samples[i].exact_y - samples[i - 1].exact_y;
        slices[i - 1] = (JumpArcSlice){rise, rise / dt, exact_rise / dt, rise - exact_rise};
    }
}

JumpArcStatus jump_arc_frames(const JumpArcOptions *options, const JumpArcSample *samples,
                              size_t sample_count, JumpArcFrame *frames, size_t capacity,
                              size_t *count, JumpArcError *error) {
    Plan plan;
    TRY(jump_arc_plan(options, &plan, error));
    TRY(jump_arc_check_length("samples", sample_count, 1, JUMP_ARC_MAX_SAMPLES, error));
    bool fixed = given(plan.options.fixed_step);
    size_t last = sample_count - 1;
    size_t taken = 0;
    double accumulator = 0;
    JumpArcFrame frame = {0};

    for (size_t index = 0; index <= JUMP_ARC_MAX_STEPS; index++) {
        if (index < capacity) {
            frames[index] = frame;
        }
        /* A blended picture runs one step late, and needs one more to reach the last sample. */
        if (taken >= last + (fixed ? 1 : 0)) {
            *count = index + 1;
            return *count <= capacity ? JUMP_ARC_OK
                                      : fail(error, JUMP_ARC_NO_ROOM, "capacity", (double)capacity,
                                             (double)*count, INFINITY);
        }
        double elapsed = frame_length(&plan, index);
        double dt = step_length(&plan, index);
        frame = (JumpArcFrame){.t = frame.t + elapsed};
        accumulator += elapsed;
        while (accumulator >= dt * (1 - NOISE) && taken <= last) {
            accumulator -= dt;
            frame.steps++;
            taken++;
        }
        double latest = samples[taken < last ? taken : last].y;
        double before = samples[taken > 0 ? taken - 1 : 0].y;
        frame.y = fixed ? before + (latest - before) * (accumulator / dt) : latest;
    }
    return jump_arc_too_many_frames(&plan, error);
}

JumpArcStatus jump_arc_fitted_speed(const JumpArcOptions *options, double *speed,
                                    JumpArcError *error) {
    Plan plan;
    TRY(jump_arc_plan(options, &plan, error));
    double dt = step_length(&plan, 0);
    double launch_speed = stepped_speed(&plan, plan.speed);
    make_plain(&plan);
    Body body = launch(&plan, launch_speed);
    /* Samples 1 to 3, because a launch step without gravity can leave sample 0 off the parabola. */
    double y[3];
    for (size_t i = 0; i < 3; i++) {
        jump_arc_step(&plan, &body, dt);
        y[i] = body.up.position;
    }
    *speed = (8 * y[1] - 5 * y[0] - 3 * y[2]) / (2 * dt); /* their parabola's slope at t = 0 */
    return JUMP_ARC_OK;
}

/* Through log1p, which drag needs anyway: log itself would add 3 KB to the WebAssembly. */
static double log_of_ratio(double a, double b) {
    return a < b ? -log1p((b - a) / a) : log1p((a - b) / b);
}

double jump_arc_order(double dt_a, double error_a, double dt_b, double error_b) {
    return log_of_ratio(error_a, error_b) / log_of_ratio(dt_a, dt_b);
}
