/* From the heights that someone saw, back to the loop that made them. */
#include "stepped.h"

#define WORST_MISS 0.05

/* How well a height can be read off a screen. */
#define READING_ERROR 0.02

/* Rates that a game can be capped to, highest first. */
static const double common_rates[] = {240, 144, 120, 60, 30, 20, 15, 10, 5};
#define RATE_COUNT (sizeof common_rates / sizeof *common_rates)

/* The likelier first, which settles ties. */
static const JumpArcIntegrator line_orders[] = {JUMP_ARC_SEMI_IMPLICIT_EULER,
                                                JUMP_ARC_EXPLICIT_EULER, JUMP_ARC_VELOCITY_VERLET};
#define LOOPS_PER_MISTAKE (2 * sizeof line_orders / sizeof *line_orders)
#define LOOP_COUNT (LOOPS_PER_MISTAKE * JUMP_ARC_MISTAKE_COUNT)
_Static_assert(LOOP_COUNT <= JUMP_ARC_MAX_SUSPECTS, "every loop fits the array");

static JumpArcSuspect nth_loop(size_t n) {
    size_t mistake = n / LOOPS_PER_MISTAKE;
    size_t line_order = n % LOOPS_PER_MISTAKE / 2;
    return (JumpArcSuspect){.integrator = line_orders[line_order],
                            .launch_gravity = n % 2 == 0,
                            .mistake = (double)mistake};
}

static double apex_with(Plan plan, const JumpArcSuspect *loop, double rate) {
    plan.integrator = (JumpArcIntegrator)loop->integrator;
    plan.mistake = (JumpArcMistake)loop->mistake;
    plan.options.launch_gravity = loop->launch_gravity;
    set_rate(&plan, rate);
    return jump_arc_apex(&plan) * plan.options.scale;
}

static double worst_miss(const Plan *plan, const JumpArcSuspect *loop,
                         const JumpArcObservation *observed, size_t count) {
    double worst = 0;
    for (size_t i = 0; i < count && worst <= WORST_MISS; i++) {
        double apex = apex_with(*plan, loop, observed[i].fps);
        double miss =
            apex == observed[i].apex ? 0 : fabs(apex - observed[i].apex) / observed[i].apex;
        worst = isnan(miss) ? INFINITY : larger(worst, miss);
    }
    return round(worst * 1e12) / 1e12; /* so that rounding noise breaks no tie */
}

static bool same_heights(const Plan *plan, const JumpArcSuspect *a, const JumpArcSuspect *b) {
    for (size_t i = 0; i < RATE_COUNT; i++) {
        double apex = apex_with(*plan, a, common_rates[i]);
        if (fabs(apex - apex_with(*plan, b, common_rates[i])) > NOISE * apex) {
            return false;
        }
    }
    return true;
}

/* Whether a mistake changes nothing, as a missing dt does where dt is 1. */
static bool is_harmless(const Plan *plan, const JumpArcSuspect *loop) {
    return loop->mistake == JUMP_ARC_NO_MISTAKE ||
           (loop->mistake != JUMP_ARC_HALF_GRAVITY && plan->options.fixed_step == 1);
}

static void group_by_cause(const Plan *plan, JumpArcSuspect *suspects, size_t count) {
    double causes = 0;
    for (JumpArcSuspect *loop = suspects; loop < suspects + count; loop++) {
        const JumpArcSuspect *twin = suspects;
        while (twin < loop &&
               !(is_harmless(plan, loop) ? is_harmless(plan, twin) && same_heights(plan, loop, twin)
                                         : twin->mistake == loop->mistake)) {
            twin++;
        }
        loop->cause = twin < loop ? twin->cause : causes++;
    }
}

JumpArcStatus jump_arc_diagnose(const JumpArcOptions *typed, const JumpArcObservation *observed,
                                size_t observed_count,
                                JumpArcSuspect suspects[JUMP_ARC_MAX_SUSPECTS], size_t *count,
                                JumpArcError *error) {
    Plan plan;
    TRY(jump_arc_plan(typed, &plan, error));
    TRY(jump_arc_check_length("observed", observed_count, 1, JUMP_ARC_MAX_OBSERVED, error));
    for (size_t i = 0; i < observed_count; i++) {
        TRY(jump_arc_check("observed.fps", observed[i].fps, &jump_arc_above_zero, error));
        TRY(jump_arc_check("observed.apex", observed[i].apex, &jump_arc_from_zero, error));
    }

    size_t found = 0;
    for (size_t n = 0; n < LOOP_COUNT; n++) {
        JumpArcSuspect loop = nth_loop(n);
        loop.miss = worst_miss(&plan, &loop, observed, observed_count);
        if (loop.miss <= WORST_MISS) {
            size_t place = found++;
            for (; place > 0 && suspects[place - 1].miss > loop.miss; place--) {
                suspects[place] = suspects[place - 1];
            }
            suspects[place] = loop;
        }
    }
    group_by_cause(&plan, suspects, found);
    *count = found;
    return JUMP_ARC_OK;
}

static size_t pairs_told_apart(const Plan *plan, const JumpArcSuspect *suspects, size_t count,
                               double rate) {
    double apexes[JUMP_ARC_MAX_SUSPECTS];
    size_t pairs = 0;
    for (size_t i = 0; i < count; i++) {
        apexes[i] = apex_with(*plan, &suspects[i], rate);
        for (size_t j = 0; j < i; j++) {
            pairs += fabs(apexes[i] - apexes[j]) > READING_ERROR * (apexes[i] + apexes[j]) ? 1 : 0;
        }
    }
    return pairs;
}

JumpArcStatus jump_arc_telling_rate(const JumpArcOptions *typed, const JumpArcSuspect *suspects,
                                    size_t count, double *rate, JumpArcError *error) {
    Plan plan;
    TRY(jump_arc_check_length("suspects", count, 0, JUMP_ARC_MAX_SUSPECTS, error));
    for (size_t i = 0; i < count; i++) {
        JumpArcOptions loop = *typed;
        loop.integrator = suspects[i].integrator;
        loop.launch_gravity = suspects[i].launch_gravity;
        loop.mistake = suspects[i].mistake;
        if (!given(loop.integrator) || !given(loop.mistake)) {
            return fail_pair(error, JUMP_ARC_MISSING, "suspects", (double)i, "integrator, mistake");
        }
        TRY(jump_arc_plan(&loop, &plan, error));
    }
    TRY(jump_arc_plan(typed, &plan, error));

    size_t most = 0;
    *rate = 0;
    for (size_t i = 0; i < RATE_COUNT; i++) {
        size_t pairs = pairs_told_apart(&plan, suspects, count, common_rates[i]);
        if (pairs > most) {
            most = pairs;
            *rate = common_rates[i];
        }
    }
    return JUMP_ARC_OK;
}
