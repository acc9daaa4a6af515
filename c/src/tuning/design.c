/* Works out a jump's constants from its shape, one after the other. Each is rounded for typing
 * before the next is solved, so that the rounded constants are the ones that clear the ledge. */
#include "../stepping/stepped_jump.h"
#include "launch_speed.h"

#define BISECTIONS 60

/* The jump passes the ledge's edge this share of its height above it. */
#define CLEARANCE 0.01

/* The fall's gravity is sought between these multiples of the rise's. */
#define LIGHTEST_FALL 0.001
#define HEAVIEST_FALL 1000

/* With long steps, the step over the top can fall so far that no fall gravity clears the ledge. The
 * top then has to come later: gravity is multiplied by this, at most this many times. */
#define EASING 0.9
#define MAX_EASINGS 60

/* Thousands of jumps may be tried, so each has fewer steps than other calls allow. */
#define MAX_DESIGN_STEPS 10000

/* The power of ten that brings a positive number's first four digits before the point. */
static double four_digit_scale(double value) {
    double scale = 1;
    while (value * scale < 1000) {
        scale *= 10;
    }
    return scale;
}

static double rounded_down(double value) {
    double scale = four_digit_scale(value);
    return floor(value * scale * (1 + EPSILON)) / scale;
}

static double next_above(double value) {
    double scale = four_digit_scale(value);
    return (floor(value * scale * (1 + EPSILON)) + 1) / scale;
}

/* If a step ends with no speed at all, floating-point error picks the gravity of the next one. */
static bool stops_dead(const Plan *plan) {
    double steps = plan->speed / (plan->gravity * step_length(plan, 0));
    return fabs(steps - round(steps)) < 1e-4;
}

/* The height at the end of the first step that is surely past `distance`. */
static double height_past(const Plan *plan, double distance) {
    Body body = launch(plan, plan->speed);
    Timestep timestep = timestep_of(plan, step_length(plan, 0));
    for (int i = 0; i < JUMP_ARC_MAX_STEPS && body.along.position <= distance * (1 + 1e-5); i++) {
        step(plan, &timestep, &body, 0);
    }
    return body.up.position;
}

static double wanted_height(const JumpArcShape *shape) {
    double room = shape->top_height - shape->landing_height;
    return shape->landing_height + CLEARANCE * smaller(shape->top_height, 10 * room);
}

/* The heaviest fall that still clears the ledge. */
static double solve_fall(Plan plan, const JumpArcShape *shape) {
    double light = LIGHTEST_FALL;
    double heavy = HEAVIEST_FALL;
    for (int i = 0; i < BISECTIONS; i++) {
        plan.options.fall_gravity = sqrt(light * heavy);
        if (height_past(&plan, shape->landing_distance) >= wanted_height(shape)) {
            light = plan.options.fall_gravity;
        } else {
            heavy = plan.options.fall_gravity;
        }
    }
    return rounded_down(light);
}

/* The shortest press lasts one step. */
static double hop_height(Plan plan, double cut) {
    plan.options.release_at = step_length(&plan, 0);
    plan.options.release_cut = cut;
    return jump_arc_stepped_apex(&plan);
}

static double solve_cut(const Plan *plan, double height) {
    double low = 0;
    double high = 1;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (low + high) / 2;
        if (hop_height(*plan, middle) < height) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return round(high * 1000) / 1000;
}

static JumpArcStatus check_shape(const JumpArcShape *shape, JumpArcError *error) {
    TRY(jump_arc_check("runSpeed", shape->run_speed, &jump_arc_above_zero, error));
    TRY(jump_arc_check("topDistance", shape->top_distance, &jump_arc_above_zero, error));
    TRY(jump_arc_check("topHeight", shape->top_height, &jump_arc_above_zero, error));
    const Range past_top = {shape->top_distance, INFINITY, JUMP_ARC_NOT_MIN};
    const Range under_top = {-INFINITY, shape->top_height, JUMP_ARC_NOT_MAX};
    const Range up_to_top = {0, shape->top_height, 0};
    TRY(jump_arc_check("landingDistance", shape->landing_distance, &past_top, error));
    TRY(jump_arc_check("landingHeight", shape->landing_height, &under_top, error));
    TRY(jump_arc_check("hopHeight", shape->hop_height, &up_to_top, error));
    return jump_arc_check("fps", shape->fps, &jump_arc_above_zero, error);
}

/* The launch speed and the fall that go with one gravity. */
static JumpArcStatus plan_shape(const JumpArcShape *shape, double gravity, Plan *plan,
                                JumpArcError *error) {
    JumpArcOptions options = jump_arc_defaults();
    options.gravity = gravity;
    options.height = shape->top_height;
    options.fps = shape->fps;
    options.integrator = shape->integrator;
    options.forward = shape->run_speed;
    TRY(jump_arc_plan(&options, plan, error));
    TRY(jump_arc_solve_speed(plan, jump_arc_stepped_apex, shape->top_height, error));
    plan->speed = next_above(plan->speed);
    if (stops_dead(plan)) {
        plan->speed = next_above(plan->speed);
    }
    plan->options.fall_gravity = solve_fall(*plan, shape);
    return JUMP_ARC_OK;
}

JumpArcStatus jump_arc_design(const JumpArcShape *shape, JumpArcDesign *design,
                              JumpArcError *error) {
    TRY(check_shape(shape, error));
    double time_to_top = shape->top_distance / shape->run_speed;
    double gravity = 2 * shape->top_height / (time_to_top * time_to_top);
    TRY(jump_arc_check("gravity", gravity, &jump_arc_above_zero, error));
    double steps = shape->landing_distance / shape->run_speed * shape->fps;
    if (steps >= MAX_DESIGN_STEPS) {
        return fail(error, JUMP_ARC_TOO_MANY_STEPS, "fps", shape->fps, 1, MAX_DESIGN_STEPS);
    }

    Plan plan;
    for (int easings = 0;; easings++) {
        TRY(plan_shape(shape, rounded_down(gravity), &plan, error));
        double at_edge = height_past(&plan, shape->landing_distance);
        if (at_edge >= wanted_height(shape)) {
            break;
        }
        if (easings == MAX_EASINGS) {
            const Range reached = {-INFINITY, smaller(at_edge, shape->landing_height),
                                   JUMP_ARC_NOT_MAX};
            return jump_arc_check("landingHeight", shape->landing_height, &reached, error);
        }
        gravity *= EASING;
    }
    double cut = solve_cut(&plan, shape->hop_height);
    *design = (JumpArcDesign){.gravity = plan.gravity,
                              .fall_gravity = plan.options.fall_gravity,
                              .speed = plan.speed,
                              .release_cut = cut};
    return JUMP_ARC_OK;
}
