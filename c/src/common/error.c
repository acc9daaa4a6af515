#include "error.h"

#include "numbers.h"

const char *jump_arc_status_text(JumpArcStatus status) {
    static const char *const texts[] = {
        [JUMP_ARC_OK] = "no error",
        [JUMP_ARC_OUT_OF_RANGE] = "the value is outside its range",
        [JUMP_ARC_TOO_EXTREME] = "the value is too large or too small to compute with",
        [JUMP_ARC_CONFLICT] = "the two options exclude each other",
        [JUMP_ARC_MISSING] = "the option needs another one",
        [JUMP_ARC_NO_RISE] = "a time to the apex needs a launch that goes up",
        [JUMP_ARC_LIST_LENGTH] = "the list is too short or too long",
        [JUMP_ARC_TOO_MANY_STEPS] = "the jump is too long for so small a step",
        [JUMP_ARC_UNSTABLE_DRAG] = "drag * dt is 2 or more, so the jump never lands",
        [JUMP_ARC_ROUNDED_AWAY] = "rounding swallows gravity, so the jump never lands",
        [JUMP_ARC_UNREACHABLE] = "no launch speed peaks at that height",
        [JUMP_ARC_NO_ROOM] = "the output array is too short",
        [JUMP_ARC_TOO_MUCH_WORK] = "the jumps take too many steps in all",
    };
    return (size_t)status < COUNT_OF(texts) ? texts[status] : "unknown status";
}
