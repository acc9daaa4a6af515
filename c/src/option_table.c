#include "option_table.h"

#define OFF JUMP_ARC_UNSET
#define ANY (&jump_arc_any)
#define FROM_0 (&jump_arc_from_zero)
#define ABOVE_0 (&jump_arc_above_zero)

static const Range not_zero = {-INFINITY, INFINITY, JUMP_ARC_NOT_ZERO};
static const Range below_one = {-INFINITY, 1, JUMP_ARC_NOT_MAX};
static const Range share = {0, 1, 0};
static const Range elevation = {-90, 90, 0};
static const Range either = {0, 1, JUMP_ARC_NOT_FRACTION};
static const Range integrators = {0, JUMP_ARC_INTEGRATOR_COUNT - 1, JUMP_ARC_NOT_FRACTION};
static const Range mistakes = {0, JUMP_ARC_MISTAKE_COUNT - 1, JUMP_ARC_NOT_FRACTION};
static const Range step_counts = {1, JUMP_ARC_MAX_STEPS, JUMP_ARC_NOT_FRACTION};

#define AT(member) offsetof(JumpArcOptions, member)
static const Option jump_rows[] = {
    {"gravity", AT(gravity), "m/s²", &not_zero, PULL, 9.81},
    {"timeToApex", AT(time_to_apex), "s", ABOVE_0, PULL, OFF},
    {"height", AT(height), "m", ABOVE_0, LAUNCH, 2},
    {"speed", AT(speed), "m/s", ANY, LAUNCH, OFF},
    {"power", AT(power), "m/s", FROM_0, LAUNCH, OFF},
    {"angle", AT(angle), "°", &elevation, ALONE, OFF},
    {"dt", AT(dt), "s", ABOVE_0, PACE, 1.0 / 60},
    {"fps", AT(fps), "fps", ABOVE_0, PACE, OFF},
    {"integrator", AT(integrator), "choice", &integrators, ALONE, JUMP_ARC_SEMI_IMPLICIT_EULER},
    {"forward", AT(forward), "m/s", ANY, ALONE, 2},
    {"heading", AT(heading), "°", ANY, ALONE, 0},
    {"fixedStep", AT(fixed_step), "s", ABOVE_0, ALONE, OFF},
    {"drop", AT(drop), "m", FROM_0, ALONE, 0},
    {"maxFall", AT(max_fall), "m/s", ABOVE_0, ALONE, OFF},
    {"fallGravity", AT(fall_gravity), "", ABOVE_0, ALONE, 1},
    {"drag", AT(drag), "/s", FROM_0, ALONE, 0},
    {"buoyancy", AT(buoyancy), "", &below_one, ALONE, 0},
    {"secondJumpAt", AT(second_jump_at), "s", FROM_0, ALONE, OFF},
    {"secondJumpSpeed", AT(second_jump_speed), "m/s", ANY, ALONE, OFF},
    {"secondJumpMode", AT(second_jump_mode), "choice", &either, ALONE, JUMP_ARC_SET},
    {"secondJumpForward", AT(second_jump_forward), "m/s", ANY, ALONE, OFF},
    {"releaseAt", AT(release_at), "s", FROM_0, ALONE, OFF},
    {"releaseCut", AT(release_cut), "", &share, ALONE, 0.5},
    {"scale", AT(scale), "", ABOVE_0, ALONE, 1},
    {"launchGravity", AT(launch_gravity), "switch", &either, ALONE, 1},
    {"roundSpeed", AT(round_speed), "switch", &either, ALONE, 0},
    {"mistake", AT(mistake), "choice", &mistakes, ALONE, JUMP_ARC_NO_MISTAKE},
};
#undef AT

#define AT(member) offsetof(JumpArcSpringOptions, member)
static const Option spring_rows[] = {
    {"stiffness", AT(stiffness), "/s²", ABOVE_0, ALONE, 10},
    {"dt", AT(dt), "s", ABOVE_0, ALONE, 1.0 / 60},
    {"steps", AT(steps), "", &step_counts, ALONE, 600},
    {"integrator", AT(integrator), "choice", &integrators, ALONE, JUMP_ARC_SEMI_IMPLICIT_EULER},
};

const OptionTable jump_arc_jump_table = {jump_rows, sizeof jump_rows / sizeof *jump_rows};
const OptionTable jump_arc_spring_table = {spring_rows, sizeof spring_rows / sizeof *spring_rows};
