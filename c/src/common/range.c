#include "range.h"

#include "numbers.h"

const Range jump_arc_any = {-INFINITY, INFINITY, 0};
const Range jump_arc_from_zero = {0, INFINITY, 0};
const Range jump_arc_above_zero = {0, INFINITY, JUMP_ARC_NOT_MIN | JUMP_ARC_NOT_ZERO};
const Range jump_arc_zero_or_one = {0, 1, JUMP_ARC_NOT_FRACTION};

static bool is_within(double value, const Range *range) {
    int broken = (value == range->min ? JUMP_ARC_NOT_MIN : 0) |
                 (value == range->max ? JUMP_ARC_NOT_MAX : 0) |
                 (value == 0 ? JUMP_ARC_NOT_ZERO : 0) |
                 (value != floor(value) ? JUMP_ARC_NOT_FRACTION : 0);
    return isfinite(value) && value >= range->min && value <= range->max && !(broken & range->rule);
}

JumpArcStatus jump_arc_check(const char *option, double value, const Range *range,
                             JumpArcError *error) {
    if (!is_within(value, range)) {
        fail(error, JUMP_ARC_OUT_OF_RANGE, option, value, range->min, range->max);
        if (error) {
            error->rule = range->rule;
        }
        return JUMP_ARC_OUT_OF_RANGE;
    }
    double smallest = (range->rule & JUMP_ARC_NOT_ZERO) ? JUMP_ARC_SMALLEST : 0;
    if (fabs(value) < smallest || fabs(value) > JUMP_ARC_LARGEST) {
        return fail(error, JUMP_ARC_TOO_EXTREME, option, value, smallest, JUMP_ARC_LARGEST);
    }
    return JUMP_ARC_OK;
}

JumpArcStatus jump_arc_check_length(const char *option, size_t length, size_t min, size_t max,
                                    JumpArcError *error) {
    if (length < min || length > max) {
        return fail(error, JUMP_ARC_LIST_LENGTH, option, (double)length, (double)min, (double)max);
    }
    return JUMP_ARC_OK;
}

JumpArcStatus jump_arc_check_list(const char *option, const double *list, size_t length,
                                  size_t min_length, JumpArcError *error) {
    TRY(jump_arc_check_length(option, length, min_length, JUMP_ARC_MAX_LIST, error));
    for (size_t i = 0; i < length; i++) {
        TRY(jump_arc_check(option, list[i], &jump_arc_above_zero, error));
    }
    return JUMP_ARC_OK;
}
