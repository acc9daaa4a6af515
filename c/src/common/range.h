/* Checking that a number, or the length of a list, is within its range. */
#ifndef JUMP_ARC_RANGE_H
#define JUMP_ARC_RANGE_H

#include "error.h"
#include "linkage.h"

typedef struct Range {
    double min, max;
    int rule; /* These JumpArcRule flags exclude some of the values from min to max. */
} Range;

INTERNAL const Range jump_arc_any, jump_arc_from_zero, jump_arc_above_zero, jump_arc_zero_or_one;

/* Fails if `value` is not finite, is outside `range`, or is too large or small to compute with. */
INTERNAL JumpArcStatus jump_arc_check(const char *option, double value, const Range *range,
                                      JumpArcError *error);

INTERNAL JumpArcStatus jump_arc_check_length(const char *option, size_t length, size_t min,
                                             size_t max, JumpArcError *error);

/* Checks a list of frame times or frame rates, each of which must be above 0. */
INTERNAL JumpArcStatus jump_arc_check_list(const char *option, const double *list, size_t length,
                                           size_t min_length, JumpArcError *error);

#endif
