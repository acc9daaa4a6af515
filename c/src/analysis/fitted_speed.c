/* The parabola on which a loop's samples lie, found from three of them. */
#include "../stepping/step.h"

JumpArcStatus jump_arc_fitted_speed(const JumpArcOptions *options, double *speed,
                                    JumpArcError *error) {
    Plan plan;
    TRY(jump_arc_plan(options, &plan, error));
    double dt = step_length(&plan, 0);
    double launch_speed = mistaken_speed(&plan, plan.speed);
    make_plain(&plan);
    Timestep timestep = timestep_of(&plan, dt);
    Body body = launch(&plan, launch_speed);

    /* These are samples 1 to 3. A launch without gravity can leave sample 0 off the parabola. */
    double y[3];
    for (size_t i = 0; i < 3; i++) {
        step(&plan, &timestep, &body, 0);
        y[i] = body.up.position;
    }
    /* This is the slope, at t = 0, of the parabola through those three. */
    *speed = (8 * y[1] - 5 * y[0] - 3 * y[2]) / (2 * dt);
    return JUMP_ARC_OK;
}
