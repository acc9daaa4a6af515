#include "plan.h"

#include "angle.h"

void jump_arc_fill_defaults(const OptionTable *table, void *options) {
    for (const Option *row = table->rows; row < table->rows + table->count; row++) {
        *field(options, row) = row->group == ALONE ? row->fallback : JUMP_ARC_UNSET;
    }
}

JumpArcOptions jump_arc_defaults(void) {
    JumpArcOptions options = {0};
    jump_arc_fill_defaults(&jump_arc_jump_table, &options);
    options.forward = JUMP_ARC_UNSET; /* so that a cannon can tell whether it was given */
    return options;
}

JumpArcStatus jump_arc_settle(const OptionTable *table, void *options,
                              const char *chosen[GROUP_COUNT], JumpArcError *error) {
    const Option *end = table->rows + table->count;
    for (const Option *row = table->rows; row < end; row++) {
        double value = *field(options, row);
        if (!given(value)) {
            continue;
        }
        if (value != row->fallback) {
            TRY(jump_arc_check(row->name, value, row->range, error));
        }
        if (row->group != ALONE) {
            if (chosen[row->group]) {
                return fail_pair(error, JUMP_ARC_CONFLICT, row->name, value, chosen[row->group]);
            }
            chosen[row->group] = row->name;
        }
    }
    for (const Option *row = table->rows; row < end; row++) {
        if (!given(*field(options, row)) && !chosen[row->group]) {
            *field(options, row) = row->fallback;
        }
    }
    return JUMP_ARC_OK;
}

static JumpArcStatus check_cannon(const JumpArcOptions *options, JumpArcError *error) {
    if (given(options->angle) && !given(options->power)) {
        return fail_pair(error, JUMP_ARC_MISSING, "angle", options->angle, "power");
    }
    if (given(options->power) && !given(options->angle)) {
        return fail_pair(error, JUMP_ARC_MISSING, "power", options->power, "angle");
    }
    if (given(options->power) && given(options->forward)) {
        return fail_pair(error, JUMP_ARC_CONFLICT, "forward", options->forward, "power");
    }
    return JUMP_ARC_OK;
}

static JumpArcStatus work_out_launch(Plan *plan, JumpArcError *error) {
    const JumpArcOptions *options = &plan->options;
    double rise_time = options->time_to_apex;
    plan->gravity = fabs(options->gravity);
    plan->forward = options->forward;
    if (given(options->power)) {
        Direction barrel = jump_arc_direction(options->angle);
        plan->speed = options->power * barrel.sine;
        plan->forward = options->power * barrel.cosine;
    } else if (given(options->speed)) {
        plan->speed = fabs(options->speed);
    } else if (given(rise_time)) {
        plan->speed = 2 * options->height / rise_time;
    } else {
        plan->speed = sqrt(2 * plan->gravity * options->height);
    }
    if (given(rise_time)) {
        if (plan->speed < JUMP_ARC_SMALLEST) {
            return fail(error, JUMP_ARC_NO_RISE, "timeToApex", rise_time, 0, INFINITY);
        }
        plan->gravity = plan->speed / rise_time;
    }
    return JUMP_ARC_OK;
}

JumpArcStatus jump_arc_plan(const JumpArcOptions *options, Plan *plan, JumpArcError *error) {
    const char *chosen[GROUP_COUNT] = {NULL};
    if (options->frame_times) {
        chosen[PACE] = "frameTimes";
        TRY(jump_arc_check_list(chosen[PACE], options->frame_times, options->frame_time_count, 1,
                                error));
    }
    JumpArcOptions *settled = &plan->options;
    *settled = *options;
    TRY(jump_arc_settle(&jump_arc_jump_table, settled, chosen, error));
    TRY(check_cannon(options, error));
    if (given(settled->fps)) {
        set_rate(plan, settled->fps);
    }
    Direction heading = jump_arc_direction(settled->heading);
    plan->east = heading.cosine;
    plan->north = heading.sine;
    plan->max_fall = given(settled->max_fall) ? settled->max_fall : INFINITY;
    plan->integrator = (JumpArcIntegrator)settled->integrator;
    plan->mistake = (JumpArcMistake)settled->mistake;
    return work_out_launch(plan, error);
}

JumpArcStatus jump_arc_too_many_frames(const Plan *plan, JumpArcError *error) {
    const JumpArcOptions *options = &plan->options;
    bool by_rate = given(options->fps);
    const char *name = by_rate ? "fps" : "dt";
    return fail(error, JUMP_ARC_TOO_MANY_STEPS, options->frame_times ? "frameTimes" : name,
                by_rate ? options->fps : frame_length(plan, 0), 1, JUMP_ARC_MAX_STEPS);
}
