/* One jump's stepped apex at many frame rates. */
#include "../stepping/stepped_jump.h"

JumpArcStatus jump_arc_sweep(const JumpArcOptions *options, const double *rates, size_t count,
                             double *apexes, JumpArcError *error) {
    Plan plan;
    TRY(jump_arc_plan(options, &plan, error));
    TRY(jump_arc_check_list("rates", rates, count, 0, error));
    Work work = {0};
    for (size_t i = 0; i < count; i++) {
        /* With a fixed step, every frame rate gives the same jump. */
        bool repeats = i > 0 && is_given(plan.options.fixed_step);
        set_rate(&plan, rates[i]);
        apexes[i] = repeats ? apexes[0] : jump_arc_counted_apex(&plan, &work) * plan.options.scale;
    }
    return check_work(&work, "rates", count, error);
}
