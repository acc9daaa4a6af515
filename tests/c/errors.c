/* Every status, with the facts that it leaves in JumpArcError. */
#include "expect.h"

#include <string.h>

static JumpArcSample samples[JUMP_ARC_MAX_SAMPLES];
static JumpArcResult result;
static JumpArcError error;
static bool seen[JUMP_ARC_TOO_MUCH_WORK + 1];

static JumpArcStatus simulate(const JumpArcOptions *options) {
    return jump_arc_simulate(options, samples, JUMP_ARC_MAX_SAMPLES, &result, &error);
}

static bool blames(JumpArcStatus actual, JumpArcStatus expected, const char *option) {
    seen[actual] = true;
    return actual == expected && strcmp(error.option, option) == 0;
}

static bool holds(double value, double min, double max) {
    return error.value == value && error.min == min && error.max == max;
}

static void a_value_out_of_range_comes_with_its_bounds(void) {
    JumpArcOptions options = lesson();
    options.max_fall = -1;
    EXPECT(blames(simulate(&options), JUMP_ARC_OUT_OF_RANGE, "maxFall"));
    EXPECT(holds(-1, 0, INFINITY) && error.other == NULL);
    EXPECT((int)error.rule & JUMP_ARC_NOT_MIN);
}

static void nan_and_infinity_are_out_of_range(void) {
    const double values[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < 3; i++) {
        JumpArcOptions options = lesson();
        options.speed = values[i];
        EXPECT(blames(simulate(&options), JUMP_ARC_OUT_OF_RANGE, "speed"));
    }
}

static void a_choice_must_be_one_of_its_constants(void) {
    const double values[] = {-1, 0.5, JUMP_ARC_INTEGRATOR_COUNT};
    for (size_t i = 0; i < 3; i++) {
        JumpArcOptions options = lesson();
        options.integrator = values[i];
        EXPECT(blames(simulate(&options), JUMP_ARC_OUT_OF_RANGE, "integrator"));
    }
}

static void options_that_were_only_zeroed_are_refused(void) {
    EXPECT(blames(simulate(&(JumpArcOptions){0}), JUMP_ARC_OUT_OF_RANGE, "gravity"));
}

static void an_extreme_size_is_refused(void) {
    JumpArcOptions options = lesson();
    options.gravity = -1e31;
    EXPECT(blames(simulate(&options), JUMP_ARC_TOO_EXTREME, "gravity"));
    EXPECT(holds(-1e31, 1e-30, 1e30));
}

static void two_options_of_a_group_conflict(void) {
    JumpArcOptions options = lesson();
    options.height = 2;
    EXPECT(blames(simulate(&options), JUMP_ARC_CONFLICT, "speed"));
    EXPECT(error.other && strcmp(error.other, "height") == 0);
}

static void power_needs_an_angle(void) {
    JumpArcOptions options = jump_arc_defaults();
    options.power = 5;
    EXPECT(blames(simulate(&options), JUMP_ARC_MISSING, "power"));
    EXPECT(error.other && strcmp(error.other, "angle") == 0);
}

static void a_time_to_the_apex_needs_a_rise(void) {
    JumpArcOptions options = jump_arc_defaults();
    options.time_to_apex = 1;
    options.speed = 0;
    EXPECT(blames(simulate(&options), JUMP_ARC_NO_RISE, "timeToApex"));
}

static void a_list_of_the_wrong_length_is_refused_unread(void) {
    const double one = 0.1;
    JumpArcOptions options = jump_arc_defaults();
    options.frame_times = &one;
    EXPECT(blames(simulate(&options), JUMP_ARC_LIST_LENGTH, "frameTimes"));
    options.frame_time_count = 10001;
    EXPECT(blames(simulate(&options), JUMP_ARC_LIST_LENGTH, "frameTimes"));
    EXPECT(holds(10001, 1, 10000));
}

static void the_last_allowed_step_is_the_100000th(void) {
    JumpArcOptions options = lesson();
    options.integrator = JUMP_ARC_VELOCITY_VERLET;
    options.dt = 1;
    options.speed = 500000;
    EXPECT(simulate(&options) == JUMP_ARC_OK && result.sample_count == 100001);
    options.speed = 500005;
    EXPECT(blames(simulate(&options), JUMP_ARC_TOO_MANY_STEPS, "dt") && error.max == 100000);
}

static void an_unstable_drag_comes_with_its_limit(void) {
    JumpArcOptions options = lesson();
    options.integrator = JUMP_ARC_EXPLICIT_EULER;
    options.drag = 15;
    EXPECT(blames(simulate(&options), JUMP_ARC_UNSTABLE_DRAG, "drag") && holds(15, 0, 10));
}

static void rounding_can_swallow_gravity(void) {
    JumpArcOptions options = lesson();
    options.gravity = 2; /* 0.4 a step */
    options.round_speed = 1;
    EXPECT(blames(simulate(&options), JUMP_ARC_ROUNDED_AWAY, "roundSpeed"));
}

static void an_unreachable_height_comes_with_its_neighbours(void) {
    JumpArcOptions options = jump_arc_defaults();
    options.gravity = options.dt = options.round_speed = 1;
    options.height = 12;
    double speed = 0;
    EXPECT(blames(jump_arc_launch_speed(&options, &speed, &error), JUMP_ARC_UNREACHABLE, "height"));
    EXPECT_NEAR(error.min, 4.5 + 3 + 2 + 1);
    EXPECT_NEAR(error.max, 4.5 + 4 + 3 + 2 + 1);
}

static void a_short_array_is_not_overrun_and_learns_the_room_needed(void) {
    JumpArcOptions options = lesson();
    samples[7].t = -1;
    EXPECT(blames(jump_arc_simulate(&options, samples, 7, &result, &error), JUMP_ARC_NO_ROOM,
                  "capacity"));
    EXPECT(holds(7, 8, INFINITY) && samples[7].t == -1);
    EXPECT(jump_arc_simulate(&options, samples, 8, &result, &error) == JUMP_ARC_OK);

    JumpArcFrame frames[7];
    size_t count = 0;
    EXPECT(jump_arc_frames(&options, samples, 8, frames, 7, &count, &error) == JUMP_ARC_NO_ROOM);
    EXPECT(holds(7, 8, INFINITY));

    JumpArcSpringOptions spring = jump_arc_spring_defaults();
    JumpArcSpringSample stepped[2];
    JumpArcSpringSample exact[2];
    JumpArcSpringResult swing;
    EXPECT(jump_arc_spring(&spring, stepped, exact, 2, &swing, &error) == JUMP_ARC_NO_ROOM);
    EXPECT(holds(2, 601, INFINITY));
}

static void a_whole_call_has_a_limit_on_its_steps(void) {
    enum { FITTING = JUMP_ARC_MAX_CALL_STEPS / JUMP_ARC_MAX_STEPS, TOO_MANY = 2 * FITTING };
    static double rates[TOO_MANY];
    static double apexes[TOO_MANY];
    for (size_t i = 0; i < TOO_MANY; i++) {
        rates[i] = 1e6;
    }
    JumpArcOptions options = lesson();
    EXPECT(blames(jump_arc_sweep(&options, rates, TOO_MANY, apexes, &error), JUMP_ARC_TOO_MUCH_WORK,
                  "rates"));
    EXPECT(error.value == TOO_MANY && error.max == JUMP_ARC_MAX_CALL_STEPS);
}

static void the_error_may_be_null(void) {
    JumpArcOptions options = lesson();
    options.fps = 60;
    EXPECT(jump_arc_simulate(&options, samples, 8, &result, NULL) == JUMP_ARC_CONFLICT);
    options.dt = 0;
    EXPECT(jump_arc_simulate(&options, samples, 8, &result, NULL) == JUMP_ARC_OUT_OF_RANGE);
}

static void every_status_was_met_and_has_its_own_words(void) {
    for (JumpArcStatus status = JUMP_ARC_OUT_OF_RANGE; status <= JUMP_ARC_TOO_MUCH_WORK; status++) {
        EXPECT(seen[status]);
        for (JumpArcStatus other = JUMP_ARC_OK; other < status; other++) {
            EXPECT(strcmp(jump_arc_status_text(status), jump_arc_status_text(other)) != 0);
        }
    }
    EXPECT(strcmp(jump_arc_status_text(JUMP_ARC_TOO_MUCH_WORK + 1), "unknown status") == 0);
}

int main(void) {
    a_value_out_of_range_comes_with_its_bounds();
    nan_and_infinity_are_out_of_range();
    a_choice_must_be_one_of_its_constants();
    options_that_were_only_zeroed_are_refused();
    an_extreme_size_is_refused();
    two_options_of_a_group_conflict();
    power_needs_an_angle();
    a_time_to_the_apex_needs_a_rise();
    a_list_of_the_wrong_length_is_refused_unread();
    the_last_allowed_step_is_the_100000th();
    an_unstable_drag_comes_with_its_limit();
    rounding_can_swallow_gravity();
    an_unreachable_height_comes_with_its_neighbours();
    a_short_array_is_not_overrun_and_learns_the_room_needed();
    a_whole_call_has_a_limit_on_its_steps();
    the_error_may_be_null();
    every_status_was_met_and_has_its_own_words();
    return verdict();
}
