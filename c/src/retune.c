/* Carrying a tuned jump over to a better loop. */
#include "exact.h"
#include "solve.h"
#include "stepped.h"

static void multiply(double *option, double factor) {
    if (given(*option)) {
        *option *= factor;
    }
}

JumpArcStatus jump_arc_per_second(const JumpArcOptions *options, double rate,
                                  JumpArcOptions *converted, JumpArcError *error) {
    Plan plan;
    TRY(jump_arc_plan(options, &plan, error));
    TRY(jump_arc_check("rate", rate, &jump_arc_above_zero, error));

    /* The loop's own time runs `pace` times as fast as the clock, and one unit of its speed moves
     * the body `stride` in a second. */
    double dt = step_length(&plan, 0);
    double pace = fabs(dt * rate - 1) < NOISE ? 1 : dt * rate;
    double stride = plan.mistake == JUMP_ARC_MOVE_WITHOUT_DT ? rate : pace;

    JumpArcOptions out = plan.options;
    out.time_to_apex = out.height = out.power = out.angle = JUMP_ARC_UNSET;
    out.dt = out.fixed_step = JUMP_ARC_UNSET;
    out.frame_times = NULL;
    out.fps = rate;
    out.mistake = JUMP_ARC_NO_MISTAKE;
    out.round_speed = 0;
    out.gravity = mistaken_gravity(&plan, plan.gravity, dt) * pace * stride;
    out.speed = larger(stepped_speed(&plan, plan.speed), 0) * stride;
    out.forward = plan.forward * stride;
    out.drag *= pace;
    multiply(&out.max_fall, stride);
    multiply(&out.second_jump_speed, stride);
    multiply(&out.second_jump_forward, stride);
    multiply(&out.second_jump_at, 1 / pace);
    multiply(&out.release_at, 1 / pace);
    *converted = out;
    return jump_arc_plan(converted, &plan, error);
}

static double exact_apex(const Plan *plan) {
    Curve curve;
    trace_jump(plan, &curve);
    return curve.flight.apex;
}

JumpArcStatus jump_arc_retune(const JumpArcOptions *options, double rate, double height,
                              JumpArcOptions *retuned, JumpArcError *error) {
    Plan plan;
    TRY(jump_arc_plan(options, &plan, error));
    JumpArcFlight tuned = {0};
    TRY(given(height) ? jump_arc_check("height", height, &jump_arc_above_zero, error)
                      : jump_arc_run(&plan, &(Track){0}, &tuned, error));
    TRY(jump_arc_per_second(options, rate, retuned, error));

    /* An Euler step keeps 1 - drag * dt of the speed, and true drag keeps e^(-drag * dt). Raising
     * gravity along with drag keeps the terminal speed. */
    double lost = retuned->drag / rate;
    if (plan.integrator <= JUMP_ARC_SEMI_IMPLICIT_EULER && lost > 0 && lost < 1) {
        double factor = -log1p(-lost) / lost;
        retuned->drag *= factor;
        retuned->gravity *= factor;
    }
    retuned->integrator = JUMP_ARC_VELOCITY_VERLET;
    retuned->launch_gravity = 1;

    TRY(jump_arc_plan(retuned, &plan, error));
    TRY(given(height) ? jump_arc_solve(&plan, exact_apex, height, error)
                      : jump_arc_solve(&plan, jump_arc_apex, tuned.apex, error));
    retuned->speed = plan.speed;
    return JUMP_ARC_OK;
}
