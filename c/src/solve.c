#include "solve.h"

#include "stepped.h"

/* Doublings or halvings: enough to cross every allowed size, and then to fill a double. */
#define MAX_ROUNDS 260

/* A refused jump takes 100,000 steps. So many refusals mean that no speed near the answer lands. */
#define MAX_REFUSALS 80

typedef struct Attempt {
    double speed, apex;
} Attempt;

static Attempt attempt(Plan *plan, ApexOf *apex_of, double speed) {
    plan->speed = speed;
    return (Attempt){speed, apex_of(plan)};
}

static bool hits(Attempt tried, double height) {
    return fabs(tried.apex - height) <= NOISE * height;
}

/* The low end of the search. With fall gravity below 1, a launch that barely rises feels more
 * gravity than one at rest, so a second jump can start lower after it. */
static Attempt slowest(Plan *plan, ApexOf *apex_of, double height) {
    Attempt at_rest = attempt(plan, apex_of, 0);
    if (!(at_rest.apex > height)) {
        return at_rest;
    }
    double barely = 10 * stride_of(plan, step_length(plan, 0)).at_rest / stepped_speed(plan, 1);
    Attempt rising = attempt(plan, apex_of, smaller(barely, JUMP_ARC_LARGEST));
    return rising.apex < at_rest.apex ? rising : at_rest;
}

/* Bisection, because the apex has corners, and has gaps where speeds are rounded or where a second
 * jump comes too late. A refused jump counts as too high: a slower launch takes fewer steps. */
JumpArcStatus jump_arc_solve(Plan *plan, ApexOf *apex_of, double height, JumpArcError *error) {
    Attempt low = slowest(plan, apex_of, height);
    Attempt high = low;
    if (!(low.apex >= height)) {
        high = attempt(plan, apex_of, larger(sqrt(2 * plan->gravity * height), low.speed));
    }
    for (int i = 0; i < MAX_ROUNDS && high.apex < height && high.speed < JUMP_ARC_LARGEST; i++) {
        low = high;
        high = attempt(plan, apex_of, smaller(2 * high.speed, JUMP_ARC_LARGEST));
    }
    for (int i = 0, refusals = 0; i < MAX_ROUNDS && refusals < MAX_REFUSALS; i++) {
        double speed = (low.speed + high.speed) / 2;
        if (speed <= low.speed || speed >= high.speed || high.apex <= height) {
            break;
        }
        Attempt middle = attempt(plan, apex_of, speed);
        refusals += isnan(middle.apex) ? 1 : 0;
        *(middle.apex < height ? &low : &high) = middle;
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
        TRY(jump_arc_run(plan, &(Track){0}, &flight, error));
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
    if (!given(plan.options.height)) {
        bool cannon = given(options->power);
        return fail_pair(error, JUMP_ARC_CONFLICT, cannon ? "power" : "speed",
                         cannon ? options->power : options->speed, "height");
    }
    TRY(jump_arc_solve(&plan, jump_arc_apex, plan.options.height, error));
    *speed = plan.speed;
    return JUMP_ARC_OK;
}
