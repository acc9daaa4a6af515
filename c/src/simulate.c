/* The stepped and the exact jump, as callers see them. */
#include "exact.h"
#include "stepped.h"

#define POINTS_PER_PIECE 32
_Static_assert(MAX_PIECES *POINTS_PER_PIECE < JUMP_ARC_MAX_POINTS, "a curve fits its array");

/* Turns a run's samples to the caller's axes and sets the exact height beside each. Returns the
 * largest difference. */
static double finish_samples(const Plan *plan, const Curve *curve, const Track *track) {
    double worst = 0;
    for (JumpArcSample *s = track->samples; s < track->samples + track->count; s++) {
        JumpArcPoint at = to_world(plan, (JumpArcPoint){s->t, s->x, s->y, 0, s->vx, s->vy});
        double exact_y = jump_arc_point_at(curve, at.t).y * plan->options.scale;
        *s = (JumpArcSample){at.t, at.x, at.y, at.z, at.vx, at.vy, exact_y, at.y - exact_y};
        worst = larger(worst, fabs(s->off_by));
    }
    return worst;
}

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
        .ground = 0 - options->drop * options->scale,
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
                  .path = finish_samples(&plan, &curve, &track)},
        .used = used_by(&plan),
        .sample_count = track.count,
    };
    return JUMP_ARC_OK;
}

JumpArcStatus jump_arc_curve(const JumpArcOptions *options,
                             JumpArcPoint points[JUMP_ARC_MAX_POINTS], size_t *count,
                             JumpArcError *error) {
    Plan plan;
    TRY(jump_arc_plan(options, &plan, error));
    Curve curve;
    trace_jump(&plan, &curve);
    double landing = curve.flight.air_time;
    JumpArcPoint *last = points;
    *last = to_world(&plan, jump_arc_point_at(&curve, 0));
    for (size_t i = 0; i < curve.count && curve.pieces[i].start < landing; i++) {
        double start = curve.pieces[i].start;
        double end = i + 1 < curve.count ? smaller(curve.pieces[i + 1].start, landing) : landing;
        /* Strong drag does its bending early in a piece, so the points crowd there. */
        bool crowd = curve.drag * (end - start) > 4;
        for (int n = 1; n <= POINTS_PER_PIECE; n++) {
            double share = (double)n / POINTS_PER_PIECE;
            double offset = (end - start) * (crowd ? share * share : share);
            double time = n == POINTS_PER_PIECE ? end : start + offset;
            if (time > last->t) {
                *++last = to_world(&plan, jump_arc_point_at(&curve, time));
            }
        }
    }
    last->y = used_by(&plan).ground;
    *count = (size_t)(last - points) + 1;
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
