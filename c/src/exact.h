/* The exact jump: closed forms, joined at each top, cap and event. */
#ifndef JUMP_ARC_EXACT_H
#define JUMP_ARC_EXACT_H

#include "step.h"

/* Two events make three stretches. Each can rise, fall, and fall at the cap. */
#define MAX_PIECES 9

/* A part of the flight over which the forces keep one form. */
typedef struct Piece {
    double start; /* s */
    Motion up, along;
    Force vertical;
} Piece;

typedef struct Curve {
    Piece pieces[MAX_PIECES]; /* the last goes on for ever */
    size_t count;
    double drag;
    JumpArcFlight flight;
} Curve;

/* The curve that `body` follows from t = 0. It ignores events after it falls to y = ground. */
void jump_arc_trace(const Plan *plan, Body body, double ground, Curve *curve);

/* The curve of the jump that `plan` describes. */
static inline void trace_jump(const Plan *plan, Curve *curve) {
    jump_arc_trace(plan, launch(plan, plan->speed), 0 - plan->options.drop, curve);
}

/* Unscaled, with x and vx along the heading. At an event's time: just before the event. */
JumpArcPoint jump_arc_point_at(const Curve *curve, double time);

/* Turns a run's samples to the caller's axes and sets the exact height beside each. Returns the
 * largest difference. */
double jump_arc_finish_samples(const Plan *plan, const Curve *curve, JumpArcSample *samples,
                               size_t count);

static inline double scaled_ground(const Plan *plan) {
    return 0 - plan->options.drop * plan->options.scale;
}

/* From jump_arc_point_at()'s axes to the caller's: turned to the heading, and scaled. */
static inline JumpArcPoint to_world(const Plan *plan, JumpArcPoint point) {
    double scale = plan->options.scale;
    /* Adding 0 turns -0 into 0. */
    return (JumpArcPoint){
        .t = point.t,
        .x = point.x * plan->east + 0,
        .y = point.y * scale,
        .z = point.x * plan->north + 0,
        .vx = point.vx * plan->east + 0,
        .vy = point.vy * scale + 0,
    };
}

#endif
