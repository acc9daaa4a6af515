/* A plan is a jump's options once they are validated, with the launch worked out from whichever
 * alternatives were given. Every public call starts by making one. Code that takes a plan trusts it
 * and checks nothing again. */
#ifndef JUMP_ARC_PLAN_H
#define JUMP_ARC_PLAN_H

#include "option_table.h"

typedef struct Plan {
    JumpArcOptions options; /* Defaults are filled in, and dt is set where fps was given. */
    double gravity;         /* This is positive, whichever sign the caller used. */
    double speed;           /* This is the upward speed at launch. */
    double forward;         /* This is the speed along the ground at launch. */
    double max_fall;        /* This is infinite when the fall has no cap. */
    double east, north;     /* These are the heading's x and z components. */
    JumpArcIntegrator integrator;
    JumpArcMistake mistake;
} Plan;

INTERNAL JumpArcStatus jump_arc_plan(const JumpArcOptions *options, Plan *plan,
                                     JumpArcError *error);

/* Reports that there are too many frames, and names the option that set their length. */
INTERNAL JumpArcStatus jump_arc_too_many_frames(const Plan *plan, JumpArcError *error);

/* Changes the plan to another frame rate. */
static inline void set_rate(Plan *plan, double rate) {
    plan->options.frame_times = NULL;
    plan->options.fps = rate;
    plan->options.dt = 1 / rate;
}

/* A plain jump has constant gravity alone, and steps of one length. */
static inline bool is_plain(const Plan *plan) {
    const JumpArcOptions *options = &plan->options;
    return options->drag == 0 && options->round_speed == 0 && options->fall_gravity == 1 &&
           !is_given(options->release_at) && !is_given(options->second_jump_at) &&
           !options->frame_times && plan->max_fall == INFINITY;
}

/* Turns off every rule that a plain jump lacks. */
static inline void make_plain(Plan *plan) {
    JumpArcOptions *options = &plan->options;
    options->drag = options->round_speed = 0;
    options->fall_gravity = 1;
    options->release_at = options->second_jump_at = JUMP_ARC_UNSET;
    options->frame_times = NULL;
    plan->max_fall = INFINITY;
}

static inline double frame_length(const Plan *plan, size_t index) {
    const JumpArcOptions *options = &plan->options;
    return options->frame_times ? options->frame_times[index % options->frame_time_count]
                                : options->dt;
}

static inline double step_length(const Plan *plan, size_t index) {
    return is_given(plan->options.fixed_step) ? plan->options.fixed_step
                                              : frame_length(plan, index);
}

#endif
