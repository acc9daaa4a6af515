/* The stepped jump, from launch to landing. */
#ifndef JUMP_ARC_STEPPED_JUMP_H
#define JUMP_ARC_STEPPED_JUMP_H

#include "step.h"

/* Where a jump writes its samples. They are unscaled, with x and vx along the heading, and lack the
 * exact height. An empty buffer keeps no samples. */
typedef struct SampleBuffer {
    JumpArcSample *samples;
    size_t capacity;
    size_t count; /* This counts every sample, also those that did not fit. */
} SampleBuffer;

/* Steps the jump until it lands. If it never does, the error says why. */
INTERNAL JumpArcStatus jump_arc_step_jump(const Plan *plan, SampleBuffer *buffer,
                                          JumpArcFlight *flight, JumpArcError *error);

/* The steps that one call has taken, over all its jumps. */
typedef struct Work {
    size_t steps;
} Work;

static inline bool is_too_much(const Work *work) { return work->steps > JUMP_ARC_MAX_CALL_STEPS; }

/* Fails if the jumps for a list of `length` entries were too much work. */
static inline JumpArcStatus check_work(const Work *work, const char *list, size_t length,
                                       JumpArcError *error) {
    return is_too_much(work) ? fail(error, JUMP_ARC_TOO_MUCH_WORK, list, (double)length, 0,
                                    JUMP_ARC_MAX_CALL_STEPS)
                             : JUMP_ARC_OK;
}

/* The stepped jump's unscaled apex, or NaN if it never lands. Its steps are added to `work`. Once
 * that is too much, no jump is stepped, and the caller must report it with check_work(). */
INTERNAL double jump_arc_counted_apex(const Plan *plan, Work *work);

/* The same, for a caller that steps so few jumps that they cannot be too much work. */
INTERNAL double jump_arc_stepped_apex(const Plan *plan);

#endif
