/* Options that have been checked and worked out. Code that takes a Plan trusts it. */
#ifndef JUMP_ARC_PLAN_H
#define JUMP_ARC_PLAN_H

#include "option_table.h"

typedef struct Plan {
    JumpArcOptions options; /* with defaults filled in, and dt for fps */
    double gravity;         /* positive */
    double speed;           /* upward, at launch */
    double forward;
    double max_fall;    /* infinite without a cap */
    double east, north; /* the heading, as shares of x and z */
    JumpArcIntegrator integrator;
    JumpArcMistake mistake;
} Plan;

JumpArcStatus jump_arc_plan(const JumpArcOptions *options, Plan *plan, JumpArcError *error);

/* Checks the options that `table` describes, and fills in the default of each group that has none
 * given. `chosen` names the options that the table does not hold, by group, and gets the rest. */
JumpArcStatus jump_arc_settle(const OptionTable *table, void *options,
                              const char *chosen[GROUP_COUNT], JumpArcError *error);

void jump_arc_fill_defaults(const OptionTable *table, void *options);

/* The same loop at another frame rate. */
static inline void set_rate(Plan *plan, double rate) {
    plan->options.frame_times = NULL;
    plan->options.fps = rate;
    plan->options.dt = 1 / rate;
}

/* The same loop under constant gravity alone, with steps of one length. */
static inline void make_plain(Plan *plan) {
    JumpArcOptions *options = &plan->options;
    options->drag = options->round_speed = 0;
    options->fall_gravity = 1;
    options->release_at = options->second_jump_at = JUMP_ARC_UNSET;
    options->frame_times = NULL;
    plan->max_fall = INFINITY;
}

static inline bool is_plain(const Plan *plan) {
    const JumpArcOptions *options = &plan->options;
    return options->drag == 0 && options->round_speed == 0 && options->fall_gravity == 1 &&
           !given(options->release_at) && !given(options->second_jump_at) &&
           !options->frame_times && plan->max_fall == INFINITY;
}

static inline double frame_length(const Plan *plan, size_t index) {
    const JumpArcOptions *options = &plan->options;
    return options->frame_times ? options->frame_times[index % options->frame_time_count]
                                : options->dt;
}

static inline double step_length(const Plan *plan, size_t index) {
    return given(plan->options.fixed_step) ? plan->options.fixed_step : frame_length(plan, index);
}

/* Blames the option that sets the frames' length for there being too many. */
JumpArcStatus jump_arc_too_many_frames(const Plan *plan, JumpArcError *error);

#endif
