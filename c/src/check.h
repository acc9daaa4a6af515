/* Checking numbers against ranges, and reporting those that fail. */
#ifndef JUMP_ARC_CHECK_H
#define JUMP_ARC_CHECK_H

#include "jump_arc.h"

#include <math.h>
#include <stdbool.h>

typedef struct Range {
    double min, max;
    int rule; /* JumpArcRule flags */
} Range;

extern const Range jump_arc_any, jump_arc_from_zero, jump_arc_above_zero;

/* Leaves the calling function with the status of a call that failed. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        JumpArcStatus tried = (call);                                                              \
        if (tried != JUMP_ARC_OK) {                                                                \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

static inline bool given(double option) { return option != JUMP_ARC_UNSET; }
static inline double larger(double a, double b) { return a < b ? b : a; }
static inline double smaller(double a, double b) { return a > b ? b : a; }

void jump_arc_report(JumpArcError *error, const char *option, double value, double min, double max);

static inline JumpArcStatus fail(JumpArcError *error, JumpArcStatus status, const char *option,
                                 double value, double min, double max) {
    jump_arc_report(error, option, value, min, max);
    return status;
}

/* For an error that is about two options. */
static inline JumpArcStatus fail_pair(JumpArcError *error, JumpArcStatus status, const char *option,
                                      double value, const char *other) {
    jump_arc_report(error, option, value, -INFINITY, INFINITY);
    if (error) {
        error->other = other;
    }
    return status;
}

JumpArcStatus jump_arc_check(const char *option, double value, const Range *range,
                             JumpArcError *error);
JumpArcStatus jump_arc_check_length(const char *option, size_t length, size_t min, size_t max,
                                    JumpArcError *error);

/* A list of step lengths or of rates: each above 0. */
JumpArcStatus jump_arc_check_list(const char *option, const double *list, size_t length,
                                  size_t min_length, JumpArcError *error);

#endif
