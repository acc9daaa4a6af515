/* Each step as a rectangle under the graph of speed, beside the exact area. */
#include "../common/numbers.h"
#include "jump_arc.h"

void jump_arc_slices(const JumpArcSample *samples, size_t sample_count, JumpArcSlice *slices) {
    for (size_t i = 1; i < sample_count; i++) {
        /* A tiny frame after a long one can be lost in the rounding of t. */
        double dt = larger(samples[i].t - samples[i - 1].t, JUMP_ARC_SMALLEST);
        double rise = samples[i].y - samples[i - 1].y;
        double exact_rise = samples[i].exact_y - samples[i - 1].exact_y;
        slices[i - 1] = (JumpArcSlice){rise, rise / dt, exact_rise / dt, rise - exact_rise};
    }
}
