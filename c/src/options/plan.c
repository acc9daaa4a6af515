#include "plan.h"

#include "../common/trigonometry.h"
#include "validate.h"

JumpArcOptions jump_arc_defaults(void) {
    JumpArcOptions options = {0};
    jump_arc_set_defaults(&jump_arc_jump_table, &options);
    /* `power` excludes `forward`, so validation must be able to tell whether it was given. */
    options.forward = JUMP_ARC_UNSET;
    return options;
}

/* Sets the plan's gravity and its two launch speeds. */
static JumpArcStatus plan_launch(Plan *plan, JumpArcError *error) {
    const JumpArcOptions *options = &plan->options;
    double rise_time = options->time_to_apex;
    plan->gravity = fabs(options->gravity);
    plan->forward = options->forward;
    if (is_given(options->power)) {
        Direction barrel = jump_arc_direction(options->angle);
        plan->speed = options->power * barrel.sine;
        plan->forward = options->power * barrel.cosine;
    } else if (is_given(options->speed)) {
        plan->speed = fabs(options->speed);
    } else if (is_given(rise_time)) {
        plan->speed = 2 * options->height / rise_time;
    } else {
        plan->speed = sqrt(2 * plan->gravity * options->height);
    }
    if (is_given(rise_time)) {
        if (plan->speed < JUMP_ARC_SMALLEST) {
            return fail(error, JUMP_ARC_NO_RISE, "timeToApex", rise_time, 0, INFINITY);
        }
        plan->gravity = plan->speed / rise_time;
    }
    return JUMP_ARC_OK;
}

JumpArcStatus jump_arc_plan(const JumpArcOptions *options, Plan *plan, JumpArcError *error) {
    const Option *list = options->frame_times ? &jump_arc_frame_times_option : NULL;
    if (list) {
        TRY(jump_arc_check_list(list->name, options->frame_times, options->frame_time_count, 1,
                                error));
    }
    JumpArcOptions *valid = &plan->options;
    *valid = *options;
    TRY(jump_arc_validate(&jump_arc_jump_table, valid, list, error));
    if (is_given(valid->fps)) {
        set_rate(plan, valid->fps);
    }
    Direction heading = jump_arc_direction(valid->heading);
    plan->east = heading.cosine;
    plan->north = heading.sine;
    plan->max_fall = is_given(valid->max_fall) ? valid->max_fall : INFINITY;
    plan->integrator = (JumpArcIntegrator)valid->integrator;
    plan->mistake = (JumpArcMistake)valid->mistake;
    return plan_launch(plan, error);
}

JumpArcStatus jump_arc_too_many_frames(const Plan *plan, JumpArcError *error) {
    const JumpArcOptions *options = &plan->options;
    bool by_rate = is_given(options->fps);
    const char *name = by_rate ? "fps" : "dt";
    return fail(error, JUMP_ARC_TOO_MANY_STEPS, options->frame_times ? "frameTimes" : name,
                by_rate ? options->fps : frame_length(plan, 0), 1, JUMP_ARC_MAX_STEPS);
}
