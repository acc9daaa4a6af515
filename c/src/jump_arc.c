/* Everything in jump_arc.h as one translation unit, for projects that do not use CMake. Compile
 * this file with c/include on the include path. CMake compiles the files one by one instead. */

/* An IDE compiles every C file that it finds: this one, and those below as well. Weak definitions
 * let such a project link. */
#if defined(__GNUC__) && !defined(_WIN32)
#define JUMP_ARC_API __attribute__((weak))
#define INTERNAL extern __attribute__((weak))
#endif

// NOLINTBEGIN(bugprone-suspicious-include)
#include "analysis/convergence_order.c"
#include "analysis/diagnose.c"
#include "analysis/fitted_speed.c"
#include "analysis/moment.c"
#include "analysis/screen_frames.c"
#include "analysis/simulate.c"
#include "analysis/slices.c"
#include "analysis/sweep.c"
#include "common/error.c"
#include "common/range.c"
#include "common/trigonometry.c"
#include "common/version.c"
#include "demos/elevator.c"
#include "demos/player.c"
#include "demos/spring.c"
#include "exact/damped_motion.c"
#include "exact/sampling.c"
#include "exact/trajectory.c"
#include "options/option_table.c"
#include "options/plan.c"
#include "options/validate.c"
#include "stepping/stepped_jump.c"
#include "tuning/design.c"
#include "tuning/launch_speed.c"
#include "tuning/per_second.c"
#include "tuning/retune.c"
// NOLINTEND(bugprone-suspicious-include)
