/* A user's program, written against the header of 0.1.0. It calls every function and sets every
 * option, and prints lines of a name and numbers. */
#include <jump_arc.h>

#include <stdio.h>
#include <stdlib.h>

#define ROWS 400
#define PRINT(name, ...)                                                                           \
    print(name, (const double[]){__VA_ARGS__}, sizeof(double[]){__VA_ARGS__} / sizeof(double))

static void print(const char *name, const double *numbers, size_t count) {
    printf("%s", name);
    for (size_t i = 0; i < count; i++) {
        printf(" %.17g", numbers[i]);
    }
    printf("\n");
}

static void must(JumpArcStatus status) {
    if (status != JUMP_ARC_OK) {
        exit(EXIT_FAILURE);
    }
}

static void print_constants(void) {
    PRINT("limits", JUMP_ARC_MAX_STEPS, JUMP_ARC_MAX_SAMPLES, JUMP_ARC_MAX_POINTS,
          JUMP_ARC_MAX_LIST, JUMP_ARC_MAX_OBSERVED, JUMP_ARC_MAX_SUSPECTS, JUMP_ARC_LARGEST,
          1 / JUMP_ARC_SMALLEST, JUMP_ARC_UNSET / 2);
    PRINT("statuses", JUMP_ARC_OK, JUMP_ARC_OUT_OF_RANGE, JUMP_ARC_TOO_EXTREME, JUMP_ARC_CONFLICT,
          JUMP_ARC_MISSING, JUMP_ARC_NO_RISE, JUMP_ARC_LIST_LENGTH, JUMP_ARC_TOO_MANY_STEPS,
          JUMP_ARC_UNSTABLE_DRAG, JUMP_ARC_ROUNDED_AWAY, JUMP_ARC_UNREACHABLE, JUMP_ARC_NO_ROOM);
    PRINT("rules", JUMP_ARC_NOT_MIN, JUMP_ARC_NOT_MAX, JUMP_ARC_NOT_ZERO, JUMP_ARC_NOT_FRACTION);
    PRINT("choices", JUMP_ARC_EXPLICIT_EULER, JUMP_ARC_SEMI_IMPLICIT_EULER,
          JUMP_ARC_VELOCITY_VERLET, JUMP_ARC_RK4, JUMP_ARC_NO_MISTAKE, JUMP_ARC_GRAVITY_WITHOUT_DT,
          JUMP_ARC_LAUNCH_TIMES_DT, JUMP_ARC_MOVE_WITHOUT_DT, JUMP_ARC_HALF_GRAVITY, JUMP_ARC_SET,
          JUMP_ARC_ADD, JUMP_ARC_INTEGRATOR_COUNT >= 4, JUMP_ARC_MISTAKE_COUNT >= 5);
    /* The caller allocates every struct, so none may grow. These are the sizes on 64 bits. */
    PRINT("sizes", sizeof(JumpArcError), sizeof(JumpArcOptions), sizeof(JumpArcSample),
          sizeof(JumpArcPoint), sizeof(JumpArcFlight), sizeof(JumpArcGap), sizeof(JumpArcUsed),
          sizeof(JumpArcResult), sizeof(JumpArcMoment), sizeof(JumpArcSlice), sizeof(JumpArcFrame),
          sizeof(JumpArcSpringOptions), sizeof(JumpArcSpringSample), sizeof(JumpArcSpringResult),
          sizeof(JumpArcObservation), sizeof(JumpArcSuspect), sizeof(JumpArcStage),
          sizeof(JumpArcButtons), sizeof(JumpArcPlayer));
}

static void print_jump(const JumpArcOptions *options) {
    static JumpArcSample samples[ROWS];
    JumpArcResult r;
    must(jump_arc_simulate(options, samples, ROWS, &r, NULL));
    PRINT("flights", r.stepped.apex, r.stepped.apex_time, r.stepped.air_time, r.stepped.range,
          r.exact.apex, r.error.apex, r.error.air_time, r.error.range, r.error.path);
    PRINT("used", r.used.gravity, r.used.speed, r.used.height, r.used.forward, r.used.dt,
          r.used.fps, r.used.ground, (double)r.sample_count);
    JumpArcSample s = samples[3];
    PRINT("sample", s.t, s.x, s.y, s.z, s.vx, s.vy, s.exact_y, s.off_by);

    static JumpArcPoint points[JUMP_ARC_MAX_POINTS];
    size_t count;
    must(jump_arc_curve(options, points, &count, NULL));
    JumpArcPoint p = points[count - 1];
    PRINT("landing", p.t, p.x, p.y, p.z, p.vx, p.vy);

    JumpArcMoment moment;
    must(jump_arc_moment(options, 0.25, &moment, NULL));
    PRINT("moment", moment.point.y, moment.straight, moment.pulled, moment.average);

    static JumpArcSlice slices[ROWS];
    jump_arc_slices(samples, r.sample_count, slices);
    PRINT("slice", slices[1].rise, slices[1].speed, slices[1].average, slices[1].sliver);

    static JumpArcFrame frames[ROWS];
    must(jump_arc_frames(options, samples, r.sample_count, frames, ROWS, &count, NULL));
    PRINT("frame", frames[4].t, frames[4].y, frames[4].steps, (double)count);

    double apexes[2];
    double fitted;
    must(jump_arc_sweep(options, (const double[]){30, 144}, 2, apexes, NULL));
    must(jump_arc_fitted_speed(options, &fitted, NULL));
    PRINT("sweep", apexes[0], apexes[1], fitted);

    JumpArcOptions other;
    must(jump_arc_per_second(options, 60, &other, NULL));
    PRINT("per-second", other.gravity, other.speed, other.forward, other.drag, other.fps);
    must(jump_arc_retune(options, 60, JUMP_ARC_UNSET, &other, NULL));
    PRINT("retuned", other.gravity, other.speed, other.drag, other.integrator);
}

static void print_jumps(void) {
    JumpArcOptions options = jump_arc_defaults();
    print_jump(&options);

    options.time_to_apex = 0.4;
    options.height = 3;
    options.fps = 30;
    options.integrator = JUMP_ARC_EXPLICIT_EULER;
    options.forward = 3;
    options.heading = 30;
    options.drop = 1;
    options.max_fall = 9;
    options.fall_gravity = 2;
    options.second_jump_at = 0.3;
    options.second_jump_speed = 5;
    options.second_jump_mode = JUMP_ARC_ADD;
    options.second_jump_forward = -1;
    options.release_at = 0.1;
    options.release_cut = 0.7;
    options.launch_gravity = 0;
    print_jump(&options);

    options = jump_arc_defaults();
    options.power = 12;
    options.angle = 50;
    options.frame_times = (const double[]){0.01, 0.05};
    options.frame_time_count = 2;
    options.fixed_step = 0.02;
    options.drag = 0.7;
    options.buoyancy = 0.2;
    print_jump(&options);

    options = jump_arc_defaults();
    options.gravity = -6;
    options.speed = 40;
    options.dt = 1;
    options.scale = 0.5;
    options.round_speed = 1;
    options.mistake = JUMP_ARC_HALF_GRAVITY;
    print_jump(&options);
}

static void print_spring(void) {
    static JumpArcSpringSample stepped[ROWS];
    static JumpArcSpringSample exact[ROWS];
    JumpArcSpringOptions options = jump_arc_spring_defaults();
    PRINT("spring-defaults", options.stiffness, options.dt, options.steps, options.integrator);
    options.steps = 99;
    JumpArcSpringResult r;
    must(jump_arc_spring(&options, stepped, exact, ROWS, &r, NULL));
    PRINT("spring", stepped[50].t, stepped[50].x, stepped[50].v, stepped[50].energy, exact[50].x,
          r.dt_limit, r.growth, r.widest, r.overflowed, (double)r.sample_count);
}

static void print_diagnosis(void) {
    JumpArcOptions typed = jump_arc_defaults();
    JumpArcObservation observed = {.fps = 144, .apex = 1.98};
    JumpArcSuspect suspects[JUMP_ARC_MAX_SUSPECTS];
    size_t count;
    double rate;
    must(jump_arc_diagnose(&typed, &observed, 1, suspects, &count, NULL));
    must(jump_arc_telling_rate(&typed, suspects, count, &rate, NULL));
    JumpArcSuspect s = suspects[count - 1];
    PRINT("diagnosis", s.integrator, s.launch_gravity, s.mistake, s.miss, s.cause, (double)count,
          rate);
}

static void print_play(void) {
    JumpArcOptions options = jump_arc_defaults();
    JumpArcStage stage = {.width = 8, .ledge_left = 1, .ledge_right = 4, .ledge_height = 1.5};
    JumpArcButtons buttons = {.steer = 1, .jump = 1};
    JumpArcPlayer stepped = {0};
    JumpArcPlayer exact = {0};
    for (int step = 0; step < 90; step++) {
        must(jump_arc_play(&options, &stage, &buttons, &stepped, &exact, NULL));
    }
    PRINT("play", stepped.x, stepped.y, stepped.vy, stepped.jumps, stepped.apex, stepped.held,
          exact.apex);
}

static void print_rest(void) {
    JumpArcOptions options = jump_arc_defaults();
    JumpArcPoint points[3];
    double speed;
    must(jump_arc_launch_speed(&options, &speed, NULL));
    must(jump_arc_elevator(2, 4, points, NULL));
    PRINT("rest", speed, points[1].y, points[2].t, jump_arc_order(0.1, 3, 0.05, 0.8));

    JumpArcError error;
    options.buoyancy = 1;
    JumpArcStatus status = jump_arc_launch_speed(&options, &speed, &error);
    PRINT(error.option, status, error.value, error.min < 0, error.max, error.rule,
          error.other == NULL, *jump_arc_status_text(status) != '\0');
}

int main(void) {
    print_constants();
    print_jumps();
    print_spring();
    print_diagnosis();
    print_play();
    print_rest();
    return EXIT_SUCCESS;
}
