#include "option_table.h"

#define UNSET JUMP_ARC_UNSET
#define ANY (&jump_arc_any)
#define FROM_0 (&jump_arc_from_zero)
#define ABOVE_0 (&jump_arc_above_zero)
#define EITHER (&jump_arc_zero_or_one)
#define VELOCITY_FIRST JUMP_ARC_SEMI_IMPLICIT_EULER

static const Range not_zero = {-INFINITY, INFINITY, JUMP_ARC_NOT_ZERO};
static const Range below_one = {-INFINITY, 1, JUMP_ARC_NOT_MAX};
static const Range zero_to_one = {0, 1, 0};
static const Range elevations = {-90, 90, 0};
static const Range integrators = {0, JUMP_ARC_INTEGRATOR_COUNT - 1, JUMP_ARC_NOT_FRACTION};
static const Range mistakes = {0, JUMP_ARC_MISTAKE_COUNT - 1, JUMP_ARC_NOT_FRACTION};
static const Range step_counts = {1, JUMP_ARC_MAX_STEPS, JUMP_ARC_NOT_FRACTION};

// clang-format off
#define AT(member) offsetof(JumpArcOptions, member)
static const Option jump_rows[] = {
    /* name               field                    kind    unit          range         default              group     flags */
    {"gravity",           AT(gravity),             NUMBER, ACCELERATION, &not_zero,    9.81,                GRAVITY,  SIGN_IGNORED},
    {"timeToApex",        AT(time_to_apex),        NUMBER, TIME,         ABOVE_0,      UNSET,               GRAVITY,  0},
    {"height",            AT(height),              NUMBER, LENGTH,       ABOVE_0,      2,                   LAUNCH,   0},
    {"speed",             AT(speed),               NUMBER, SPEED,        ANY,          UNSET,               LAUNCH,   SIGN_IGNORED},
    {"power",             AT(power),               NUMBER, SPEED,        FROM_0,       UNSET,               LAUNCH,   0},
    {"angle",             AT(angle),               NUMBER, ANGLE,        &elevations,  UNSET,               NO_GROUP, 0},
    {"dt",                AT(dt),                  NUMBER, TIME,         ABOVE_0,      1.0 / 60,            TIMING,   TIMESTEP},
    {"fps",               AT(fps),                 NUMBER, FRAME_RATE,   ABOVE_0,      UNSET,               TIMING,   TIMESTEP},
    {"integrator",        AT(integrator),          CHOICE, NO_UNIT,      &integrators, VELOCITY_FIRST,      NO_GROUP, 0},
    {"forward",           AT(forward),             NUMBER, SPEED,        ANY,          2,                   NO_GROUP, 0},
    {"heading",           AT(heading),             NUMBER, ANGLE,        ANY,          0,                   NO_GROUP, 0},
    {"fixedStep",         AT(fixed_step),          NUMBER, TIME,         ABOVE_0,      UNSET,               NO_GROUP, TIMESTEP | CAN_BE_OFF},
    {"drop",              AT(drop),                NUMBER, LENGTH,       FROM_0,       0,                   NO_GROUP, 0},
    {"maxFall",           AT(max_fall),            NUMBER, SPEED,        ABOVE_0,      UNSET,               NO_GROUP, CAN_BE_OFF},
    {"fallGravity",       AT(fall_gravity),        NUMBER, NO_UNIT,      ABOVE_0,      1,                   NO_GROUP, 0},
    {"drag",              AT(drag),                NUMBER, PER_TIME,     FROM_0,       0,                   NO_GROUP, 0},
    {"buoyancy",          AT(buoyancy),            NUMBER, NO_UNIT,      &below_one,   0,                   NO_GROUP, 0},
    {"secondJumpAt",      AT(second_jump_at),      NUMBER, TIME,         FROM_0,       UNSET,               NO_GROUP, CAN_BE_OFF},
    {"secondJumpSpeed",   AT(second_jump_speed),   NUMBER, SPEED,        ANY,          UNSET,               NO_GROUP, SIGN_IGNORED},
    {"secondJumpMode",    AT(second_jump_mode),    CHOICE, NO_UNIT,      EITHER,       JUMP_ARC_SET,        NO_GROUP, 0},
    {"secondJumpForward", AT(second_jump_forward), NUMBER, SPEED,        ANY,          UNSET,               NO_GROUP, 0},
    {"releaseAt",         AT(release_at),          NUMBER, TIME,         FROM_0,       UNSET,               NO_GROUP, CAN_BE_OFF},
    {"releaseCut",        AT(release_cut),         NUMBER, NO_UNIT,      &zero_to_one, 0.5,                 NO_GROUP, 0},
    {"scale",             AT(scale),               NUMBER, NO_UNIT,      ABOVE_0,      1,                   NO_GROUP, 0},
    {"launchGravity",     AT(launch_gravity),      SWITCH, NO_UNIT,      EITHER,       1,                   NO_GROUP, 0},
    {"roundSpeed",        AT(round_speed),         SWITCH, NO_UNIT,      EITHER,       0,                   NO_GROUP, 0},
    {"mistake",           AT(mistake),             CHOICE, NO_UNIT,      &mistakes,    JUMP_ARC_NO_MISTAKE, NO_GROUP, 0},
};

const Option jump_arc_frame_times_option =
    {"frameTimes",        AT(frame_times),         LIST,   TIME,         ABOVE_0,      UNSET,               TIMING,   TIMESTEP};

/* A cannon's power and angle come together, and set the ground speed as well. */
static const Relation jump_relations[] = {
    {"angle",   AT(angle),   NEEDS,    "power", AT(power)},
    {"power",   AT(power),   NEEDS,    "angle", AT(angle)},
    {"forward", AT(forward), EXCLUDES, "power", AT(power)},
};
#undef AT

#define AT(member) offsetof(JumpArcSpringOptions, member)
static const Option spring_rows[] = {
    /* name        field           kind    unit              range         default         group     flags */
    {"stiffness",  AT(stiffness),  NUMBER, PER_TIME_SQUARED, ABOVE_0,      10,             NO_GROUP, 0},
    {"dt",         AT(dt),         NUMBER, TIME,             ABOVE_0,      1.0 / 60,       NO_GROUP, TIMESTEP},
    {"steps",      AT(steps),      NUMBER, NO_UNIT,          &step_counts, 600,            NO_GROUP, 0},
    {"integrator", AT(integrator), CHOICE, NO_UNIT,          &integrators, VELOCITY_FIRST, NO_GROUP, 0},
};
#undef AT
// clang-format on

const OptionTable jump_arc_jump_table = {jump_rows, COUNT_OF(jump_rows), jump_relations,
                                         COUNT_OF(jump_relations)};
const OptionTable jump_arc_spring_table = {spring_rows, COUNT_OF(spring_rows), NULL, 0};
