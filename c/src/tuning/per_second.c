/* Restating a loop in seconds. Per-frame constants and mistakes with dt both amount to a change of
 * units, so each option is converted by the unit in its row of the option table. */
#include "../stepping/step.h"

/* The loop's own time runs `pace` times as fast as the clock. One unit of its speed moves the body
 * `speed_factor` in a second. */
static double factor_for(Unit unit, double pace, double speed_factor) {
    switch (unit) {
    case TIME:
        return 1 / pace;
    case PER_TIME:
        return pace;
    case SPEED:
        return speed_factor;
    default:
        return 1;
    }
}

JumpArcStatus jump_arc_per_second(const JumpArcOptions *options, double rate,
                                  JumpArcOptions *converted, JumpArcError *error) {
    Plan plan;
    TRY(jump_arc_plan(options, &plan, error));
    TRY(jump_arc_check("rate", rate, &jump_arc_above_zero, error));
    double dt = step_length(&plan, 0);
    double pace = fabs(dt * rate - 1) < EPSILON ? 1 : dt * rate;
    double speed_factor = plan.mistake == JUMP_ARC_MOVE_WITHOUT_DT ? rate : pace;

    JumpArcOptions out = plan.options;
    const OptionTable *table = &jump_arc_jump_table;
    for (const Option *row = table->rows; row < table->rows + table->count; row++) {
        double *value = field_at(&out, row->offset);
        if (row->group != NO_GROUP) {
            *value = JUMP_ARC_UNSET;
        } else if (is_given(*value)) {
            *value *= factor_for(row->unit, pace, speed_factor);
        }
    }

    /* However the launch and the timing were given, they become gravity, speeds and fps. */
    out.gravity = mistaken_gravity(&plan, plan.gravity, dt) * pace * speed_factor;
    out.speed = larger(mistaken_speed(&plan, plan.speed), 0) * speed_factor;
    out.forward = plan.forward * speed_factor;
    out.fps = rate;
    out.angle = out.fixed_step = JUMP_ARC_UNSET;
    out.frame_times = NULL;
    out.mistake = JUMP_ARC_NO_MISTAKE;
    out.round_speed = 0;
    *converted = out;
    return jump_arc_plan(converted, &plan, error);
}
