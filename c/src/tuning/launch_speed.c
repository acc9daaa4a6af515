/* The search doubles the speed until the jump is high enough, and then bisects. It uses bisection
 * because the apex has corners, and has gaps where speeds are rounded or where a second jump comes
 * too late. A jump that never lands counts as too high, since a slower launch takes fewer steps. */
#include "launch_speed.h"

#include "../stepping/stepped_jump.h"

/* This many doublings or halvings cross every allowed size, and then reach a double's precision. */
#define MAX_ROUNDS 260

/* A jump that never lands costs 100,000 steps. After this many, no speed near the answer lands. */
#define MAX_FAILURES 80

typedef struct Attempt {
    double speed, apex;
} Attempt;

static Attempt attempt(Plan *plan, ApexOf *apex_of, double speed) {
    plan->speed = speed;
    return (Attempt){speed, apex_of(plan)};
}

static bool hits(Attempt tried, double height) {
    return fabs(tried.apex - height) <= EPSILON * height;
}

/* The low end of the search. With fall gravity below 1, a launch that barely rises feels more
 * gravity than one at rest, so a second jump can start lower after it. */
static Attempt slowest(Plan *plan, ApexOf *apex_of, double height) {
    Attempt at_rest = attempt(plan, apex_of, 0);
    if (!(at_rest.apex > height)) {
        return at_rest;
    }
    double barely =
        10 * timestep_of(plan, step_length(plan, 0)).rest_speed / mistaken_speed(plan, 1);
    Attempt rising = attempt(plan, apex_of, smaller(barely, JUMP_ARC_LARGEST));
    return rising.apex < at_rest.apex ? rising : at_rest;
}

JumpArcStatus jump_arc_solve_speed(Plan *plan, ApexOf *apex_of, double height,
                                   JumpArcError *error) {
    Attempt low = slowest(plan, apex_of, height);
    Attempt high = low;
    if (!(low.apex >= height)) {
        high = attempt(plan, apex_of, larger(sqrt(2 * plan->gravity * height), low.speed));
    }
    for (int i = 0; i < MAX_ROUNDS && high.apex < height && high.speed < JUMP_ARC_LARGEST; i++) {
        low = high;
        high = attempt(plan, apex_of, smaller(2 * high.speed, JUMP_ARC_LARGEST));
    }
    for (int i = 0, failures = 0; i < MAX_ROUNDS && failures < MAX_FAILURES; i++) {
        double speed = (low.speed + high.speed) / 2;
        if (speed <= low.speed || speed >= high.speed || high.apex <= height) {
            break;
        }
        Attempt middle = attempt(plan, apex_of, speed);
        failures += isnan(middle.apex) ? 1 : 0;
        if (middle.apex < height) {
            low = middle;
        } else {
            high = middle;
        }
    }

    Attempt best = hits(high, height) ? high : low;
    if (hits(best, height) && best.speed <= JUMP_ARC_LARGEST) {
        /* With rounding, a whole band of speeds hits. A whole number is safer than its edge. */
        bool whole = plan->options.round_speed != 0 &&
                     hits(attempt(plan, apex_of, round(best.speed)), height);
        plan->speed = whole ? round(best.speed) : best.speed;
        return JUMP_ARC_OK;
    }
    if (isnan(high.apex)) {
        JumpArcFlight flight;
        plan->speed = high.speed;
        TRY(jump_arc_step_jump(plan, &(SampleBuffer){0}, &flight, error));
    }
    double below = low.apex < height ? low.apex : -INFINITY;
    double above = high.apex > height ? high.apex : INFINITY;
    return fail(error, JUMP_ARC_UNREACHABLE, "height", height,
                high.apex < height ? high.apex : below, above);
}

JumpArcStatus jump_arc_launch_speed(const JumpArcOptions *options, double *speed,
                                    JumpArcError *error) {
    Plan plan;
    TRY(jump_arc_plan(options, &plan, error));
    if (!is_given(plan.options.height)) {
        bool cannon = is_given(options->power);
        return fail_pair(error, JUMP_ARC_CONFLICT, cannon ? "power" : "speed",
                         cannon ? options->power : options->speed, "height");
    }
    TRY(jump_arc_solve_speed(&plan, jump_arc_stepped_apex, plan.options.height, error));
    *speed = plan.speed;
    return JUMP_ARC_OK;
}
