/* The stepped and the exact jump, as callers see them. */
#include "exact.h"
#include "stepped.h"

static JumpArcUsed used_by(const Plan *plan) {
    const JumpArcOptions *options = &plan->options;
    double rise = larger(plan->speed, 0);
    double dt = frame_length(plan, 0);
    return (JumpArcUsed){
        .gravity = plan->gravity,
        .speed = plan->speed,
        .height = given(options->height) ? options->height : rise * rise / (2 * plan->gravity),
        .forward = plan->forward,
        .dt = dt,
        .fps = given(options->fps) ? options->fps : 1 / dt,
        .ground = scaled_ground(plan),
    };
}

JumpArcStatus jump_arc_simulate(const JumpArcOptions *options, JumpArcSample *samples,
                                size_t capacity, JumpArcResult *result, JumpArcError *error) {
    Plan plan;
    TRY(jump_arc_plan(options, &plan, error));
    Track track = {samples, capacity, 0};
    JumpArcFlight stepped;
    TRY(jump_arc_run(&plan, &track, &stepped, error));
    if (track.count > capacity) {
        return fail(error, JUMP_ARC_NO_ROOM, "capacity", (double)capacity, (double)track.count,
                    INFINITY);
    }
    Curve curve;
    trace_jump(&plan, &curve);
    JumpArcFlight exact = curve.flight;
    stepped.apex *= plan.options.scale;
    exact.apex *= plan.options.scale;
    *result = (JumpArcResult){
        .stepped = stepped,
        .exact = exact,
        .error = {.apex = stepped.apex - exact.apex,
                  .air_time = stepped.air_time - exact.air_time,
                  .range = stepped.range - exact.range,
                  .path = jump_arc_finish_samples(&plan, &curve, samples, track.count)},
        .used = used_by(&plan),
        .sample_count = track.count,
    };
    return JUMP_ARC_OK;
}

JumpArcStatus jump_arc_sweep(const JumpArcOptions *options, const double *rates, size_t count,
                             double *apexes, JumpArcError *error) {
    Plan plan;
    TRY(jump_arc_plan(options, &plan, error));
    TRY(jump_arc_check_list("rates", rates, count, 0, error));
    for (size_t i = 0; i < count; i++) {
        set_rate(&plan, rates[i]);
        apexes[i] = jump_arc_apex(&plan) * plan.options.scale;
    }
    return JUMP_ARC_OK;
}
