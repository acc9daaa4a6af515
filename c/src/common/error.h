/* Reporting an error to the caller, and passing one on. */
#ifndef JUMP_ARC_ERROR_H
#define JUMP_ARC_ERROR_H

#include "jump_arc.h"

#include <math.h>

/* Returns from the calling function if `call` fails, with the status of that call. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        JumpArcStatus tried = (call);                                                              \
        if (tried != JUMP_ARC_OK) {                                                                \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

/* Fills `error`, unless it is NULL, and returns `status`. */
static inline JumpArcStatus fail(JumpArcError *error, JumpArcStatus status, const char *option,
                                 double value, double min, double max) {
    if (error) {
        *error = (JumpArcError){.option = option, .value = value, .min = min, .max = max};
    }
    return status;
}

/* The same, for an error that is about two options. */
static inline JumpArcStatus fail_pair(JumpArcError *error, JumpArcStatus status, const char *option,
                                      double value, const char *other) {
    fail(error, status, option, value, -INFINITY, INFINITY);
    if (error) {
        error->other = other;
    }
    return status;
}

/* Fails if the caller's output array has fewer rows than are needed. */
static inline JumpArcStatus check_capacity(size_t capacity, size_t needed, JumpArcError *error) {
    if (capacity < needed) {
        return fail(error, JUMP_ARC_NO_ROOM, "capacity", (double)capacity, (double)needed,
                    INFINITY);
    }
    return JUMP_ARC_OK;
}

#endif
