/* Reading an exact curve: at one time, at each sample, and densely enough to draw. */
#include "coast.h"
#include "exact.h"

#define POINTS_PER_PIECE 32
_Static_assert(MAX_PIECES *POINTS_PER_PIECE < JUMP_ARC_MAX_POINTS, "a curve fits its array");

static const Piece *piece_at(const Curve *curve, double time) {
    const Piece *piece = &curve->pieces[curve->count - 1];
    while (piece > curve->pieces && piece->start >= time) {
        piece--;
    }
    return piece;
}

static double height_at(const Curve *curve, double time) {
    const Piece *piece = piece_at(curve, time);
    return coast(piece->up, piece->vertical, time - piece->start).position;
}

JumpArcPoint jump_arc_point_at(const Curve *curve, double time) {
    const Piece *piece = piece_at(curve, time);
    Motion up = coast(piece->up, piece->vertical, time - piece->start);
    Motion along = coast(piece->along, (Force){.drag = curve->drag}, time - piece->start);
    return (JumpArcPoint){time, along.position, up.position, 0, along.velocity, up.velocity};
}

double jump_arc_finish_samples(const Plan *plan, const Curve *curve, JumpArcSample *samples,
                               size_t count) {
    double worst = 0;
    for (JumpArcSample *s = samples; s < samples + count; s++) {
        JumpArcPoint at = to_world(plan, (JumpArcPoint){s->t, s->x, s->y, 0, s->vx, s->vy});
        double exact_y = height_at(curve, at.t) * plan->options.scale;
        *s = (JumpArcSample){at.t, at.x, at.y, at.z, at.vx, at.vy, exact_y, at.y - exact_y};
        worst = larger(worst, fabs(s->off_by));
    }
    return worst;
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
    last->y = scaled_ground(&plan);
    *count = (size_t)(last - points) + 1;
    return JUMP_ARC_OK;
}
