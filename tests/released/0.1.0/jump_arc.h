/* Jump Arc: the jump that a game loop steps, beside the exact one.
 *
 * Up is +y and a jump starts at the origin. Units are the caller's. The comments say "m" and "s";
 * pixels and frames work as well. Nothing here allocates, does I/O or keeps state, so any thread
 * may call any function.
 *
 *     JumpArcOptions options = jump_arc_defaults();
 *     options.gravity = 10;
 *     options.speed = 8;
 *     options.dt = 0.2;
 *
 *     JumpArcSample samples[64];
 *     JumpArcResult result;
 *     JumpArcError error;
 *     if (jump_arc_simulate(&options, samples, 64, &result, &error) == JUMP_ARC_OK) {
 *         printf("%g of %g\n", result.stepped.apex, result.exact.apex);
 *     }
 *
 * A function that returns a status fills `error` when it fails, unless `error` is NULL, and leaves
 * its other outputs unspecified. No other pointer may be NULL. */
#ifndef JUMP_ARC_H
#define JUMP_ARC_H

#include <float.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Limits ---- */

#define JUMP_ARC_MAX_STEPS 100000
#define JUMP_ARC_MAX_SAMPLES (JUMP_ARC_MAX_STEPS + 1)
#define JUMP_ARC_MAX_POINTS 512  /* on an exact curve */
#define JUMP_ARC_MAX_LIST 10000  /* frame times, or rates in a sweep */
#define JUMP_ARC_MAX_OBSERVED 64 /* heights in a diagnosis */
#define JUMP_ARC_MAX_SUSPECTS 64 /* loops out of a diagnosis */
#define JUMP_ARC_LARGEST 1e30    /* of any value: no product of them can overflow */
#define JUMP_ARC_SMALLEST 1e-30  /* of any value that may not be 0 */

/* An option that is off, or not given. It is not NaN, so that a failed sqrt() is an error. */
#define JUMP_ARC_UNSET (-DBL_MAX)

/* ---- Errors ---- */

typedef enum JumpArcStatus {
    JUMP_ARC_OK,
    JUMP_ARC_OUT_OF_RANGE,   /* `value` is NaN, infinite, or outside what `rule` allows */
    JUMP_ARC_TOO_EXTREME,    /* the size of `value` is not between `min` and `max` */
    JUMP_ARC_CONFLICT,       /* `option` and `other` exclude each other */
    JUMP_ARC_MISSING,        /* `option` needs `other` */
    JUMP_ARC_NO_RISE,        /* timeToApex was given for a launch that does not go up */
    JUMP_ARC_LIST_LENGTH,    /* a list has `value` entries, and must have `min` to `max` */
    JUMP_ARC_TOO_MANY_STEPS, /* the step is too small to land within `max` steps */
    JUMP_ARC_UNSTABLE_DRAG,  /* drag * dt is 2 or more; drag must be below `max` */
    JUMP_ARC_ROUNDED_AWAY,   /* rounding the speed swallows gravity */
    JUMP_ARC_UNREACHABLE, /* no speed peaks at `value`; `min` and `max` are the nearest heights */
    JUMP_ARC_NO_ROOM      /* the output holds `value` rows, and needs `min` */
} JumpArcStatus;

/* What a range excludes besides the values outside it. Flags. */
typedef enum JumpArcRule {
    JUMP_ARC_NOT_MIN = 1,
    JUMP_ARC_NOT_MAX = 2,
    JUMP_ARC_NOT_ZERO = 4,
    JUMP_ARC_NOT_FRACTION = 8
} JumpArcRule;

typedef struct JumpArcError {
    double value;
    double min, max;    /* infinite where there is no bound */
    double rule;        /* JumpArcRule flags */
    const char *option; /* spelt as in JavaScript: "maxFall" */
    const char *other;  /* or NULL */
} JumpArcError;

/* A few English words for a status. */
const char *jump_arc_status_text(JumpArcStatus status);

/* ---- Options ---- */

/* One row an integrator: its constant, its function in integrators.h, and its name. Explicit Euler
 * is position first, semi-implicit Euler is velocity first, and Verlet moves at their average. */
#define JUMP_ARC_INTEGRATORS(ROW)                                                                  \
    ROW(JUMP_ARC_EXPLICIT_EULER, explicit_euler, "explicit-euler")                                 \
    ROW(JUMP_ARC_SEMI_IMPLICIT_EULER, semi_implicit_euler, "semi-implicit-euler")                  \
    ROW(JUMP_ARC_VELOCITY_VERLET, velocity_verlet, "velocity-verlet")                              \
    ROW(JUMP_ARC_RK4, rk4, "rk4")

#define JUMP_ARC_CONSTANT(constant, function, name) constant,
typedef enum JumpArcIntegrator {
    JUMP_ARC_INTEGRATORS(JUMP_ARC_CONSTANT) JUMP_ARC_INTEGRATOR_COUNT
} JumpArcIntegrator;
#undef JUMP_ARC_CONSTANT

typedef enum JumpArcMistake {
    JUMP_ARC_NO_MISTAKE,
    JUMP_ARC_GRAVITY_WITHOUT_DT, /* velocity += gravity */
    JUMP_ARC_LAUNCH_TIMES_DT,    /* velocity = speed * dt */
    JUMP_ARC_MOVE_WITHOUT_DT,    /* position += velocity */
    JUMP_ARC_HALF_GRAVITY,       /* velocity += 0.5 * gravity * dt */
    JUMP_ARC_MISTAKE_COUNT
} JumpArcMistake;

typedef enum JumpArcSecondJumpMode { JUMP_ARC_SET, JUMP_ARC_ADD } JumpArcSecondJumpMode;

/* Start from jump_arc_defaults(). Switches are 0 or 1. */
typedef struct JumpArcOptions {
    /* At most one of these. Neither: gravity 9.81. */
    double gravity;      /* m/s², not 0, sign ignored */
    double time_to_apex; /* s, above 0: gravity = launch speed / this */

    /* At most one of height, speed, and power with angle. None: height 2. */
    double height; /* m, above 0: launch at sqrt(2 * gravity * height) */
    double speed;  /* m/s upward, sign ignored */
    double power;  /* m/s along the barrel, from 0; in place of `forward` */
    double angle;  /* degrees above the ground, -90 to 90 */

    /* At most one of these. None: dt 1/60. */
    double dt;                 /* s, above 0 */
    double fps;                /* frames a second, above 0 */
    const double *frame_times; /* s each, above 0, cycled; or NULL */
    size_t frame_time_count;

    double integrator; /* a JumpArcIntegrator; velocity first */
    double forward;    /* m/s along the ground; unset: 2 */
    double heading;    /* degrees: 0 is +x, 90 is +z */
    double fixed_step; /* s, above 0: step by this whatever the frames do; unset */

    double drop;         /* m from the start down to the ground, from 0 */
    double max_fall;     /* m/s, above 0: cap on the falling speed; unset */
    double fall_gravity; /* above 0: multiplies gravity while not rising; 1 */
    double drag;         /* 1/s, from 0: acceleration is -drag * velocity on each axis */
    double buoyancy;     /* the share of gravity cancelled, below 1 */

    double second_jump_at;      /* s, from 0; unset */
    double second_jump_speed;   /* m/s, sign ignored; unset: the launch speed */
    double second_jump_mode;    /* a JumpArcSecondJumpMode; set */
    double second_jump_forward; /* m/s along the ground from then on; unset: unchanged */
    double release_at;          /* s, from 0: when the button is let go; unset */
    double release_cut;         /* 0 to 1: multiplies a rising speed at release; 0.5 */

    double scale;          /* above 0: multiplies heights and vertical speeds in results; 1 */
    double launch_gravity; /* off: the first step has no gravity; on */
    double round_speed;    /* on: the vertical speed is rounded after each step; off */
    double mistake;        /* a JumpArcMistake; none */
} JumpArcOptions;

JumpArcOptions jump_arc_defaults(void);

/* ---- One jump ---- */

/* The state after a step. */
typedef struct JumpArcSample {
    double t;       /* s */
    double x, y, z; /* m */
    double vx, vy;  /* m/s */
    double exact_y; /* m: the exact height at t, continued below the ground */
    double off_by;  /* m: y - exact_y */
} JumpArcSample;

/* A point on the exact curve. */
typedef struct JumpArcPoint {
    double t, x, y, z, vx, vy;
} JumpArcPoint;

typedef struct JumpArcFlight {
    double apex;      /* m; of a stepped jump, its highest sample */
    double apex_time; /* s */
    double air_time;  /* s until the ground is reached */
    double range;     /* m along the ground from the start to the landing */
} JumpArcFlight;

/* Stepped minus exact. */
typedef struct JumpArcGap {
    double apex, air_time, range;
    double path; /* m: the largest |off_by|. Only this shows an integrator's order. */
} JumpArcGap;

/* What the options come to, whichever of each group was given. Unscaled, but for `ground`. */
typedef struct JumpArcUsed {
    double gravity; /* m/s², positive */
    double speed;   /* m/s upward */
    double height;  /* m: speed² / (2 * gravity) */
    double forward; /* m/s */
    double dt;      /* s: the first frame */
    double fps;     /* 1 / dt */
    double ground;  /* m: the y of the ground */
} JumpArcUsed;

typedef struct JumpArcResult {
    JumpArcFlight stepped, exact;
    JumpArcGap error;
    JumpArcUsed used;
    size_t sample_count; /* one for t = 0, and one a step */
} JumpArcResult;

/* Steps a jump until it lands. The last sample is kept as computed, and may lie below the ground.
 * JUMP_ARC_MAX_SAMPLES is always capacity enough. */
JumpArcStatus jump_arc_simulate(const JumpArcOptions *options, JumpArcSample *samples,
                                size_t capacity, JumpArcResult *result, JumpArcError *error);

/* The exact jump from launch to landing, with a point on every top and corner. */
JumpArcStatus jump_arc_curve(const JumpArcOptions *options,
                             JumpArcPoint points[JUMP_ARC_MAX_POINTS], size_t *count,
                             JumpArcError *error);

/* The stepped apex at each frame rate, in place of the options' own. NaN where that one jump is
 * refused. */
JumpArcStatus jump_arc_sweep(const JumpArcOptions *options, const double *rates, size_t count,
                             double *apexes, JumpArcError *error);

/* ---- Looking closer ---- */

/* The exact jump at one time. */
typedef struct JumpArcMoment {
    JumpArcPoint point;
    double straight; /* m: the height if nothing pulled, launch speed * t */
    double pulled;   /* m: straight - y */
    double average;  /* m/s: y / t, the average upward speed so far */
} JumpArcMoment;

/* `time` is from 0. Past the landing, the curve goes on below the ground. */
JumpArcStatus jump_arc_moment(const JumpArcOptions *options, double time, JumpArcMoment *moment,
                              JumpArcError *error);

/* One step, as a rectangle under the speed graph. */
typedef struct JumpArcSlice {
    double rise;    /* m gained in the step */
    double speed;   /* m/s: rise / dt, the speed that the step used */
    double average; /* m/s: the exact jump's average speed over the step */
    double sliver;  /* m: rise minus the exact rise */
} JumpArcSlice;

/* Writes one slice a step: sample_count - 1 of them. */
void jump_arc_slices(const JumpArcSample *samples, size_t sample_count, JumpArcSlice *slices);

/* What the screen shows in one frame. */
typedef struct JumpArcFrame {
    double t;     /* s */
    double y;     /* m: blended between the last two steps, so one fixed step late */
    double steps; /* how many steps the accumulator ran in this frame */
} JumpArcFrame;

/* The frames that show `samples`, which the same options gave. Without a fixed step, each frame
 * is one step. */
JumpArcStatus jump_arc_frames(const JumpArcOptions *options, const JumpArcSample *samples,
                              size_t sample_count, JumpArcFrame *frames, size_t capacity,
                              size_t *count, JumpArcError *error);

/* The launch speed of the parabola on which this loop's samples lie under constant gravity: with no
 * drag, cap, fall gravity, rounding or event, and every step as long as the first. Unscaled. */
JumpArcStatus jump_arc_fitted_speed(const JumpArcOptions *options, double *speed,
                                    JumpArcError *error);

/* The p in error ~ dt^p, from the errors at two different steps. All four are above 0. */
double jump_arc_order(double dt_a, double error_a, double dt_b, double error_b);

/* A jump that teleports to `height` (m) and sinks at `sink_speed` (m/s). Its three points are the
 * start, the top and the landing. */
JumpArcStatus jump_arc_elevator(double height, double sink_speed, JumpArcPoint points[3],
                                JumpArcError *error);

/* ---- A spring ---- */

/* A unit mass, let go from rest at x = 1. */
typedef struct JumpArcSpringOptions {
    double stiffness;  /* 1/s², above 0; 10 */
    double dt;         /* s, above 0; 1/60 */
    double steps;      /* a whole number, 1 to JUMP_ARC_MAX_STEPS; 600 */
    double integrator; /* a JumpArcIntegrator; velocity first */
} JumpArcSpringOptions;

typedef struct JumpArcSpringSample {
    double t, x, v, energy;
} JumpArcSpringSample;

typedef struct JumpArcSpringResult {
    double dt_limit;   /* s: 2 / sqrt(stiffness). Past it, velocity first explodes too. */
    double growth;     /* the last energy over the first */
    double widest;     /* the largest |x| */
    double overflowed; /* 1 if the run was cut short, before its numbers became infinite */
    size_t sample_count;
} JumpArcSpringResult;

JumpArcSpringOptions jump_arc_spring_defaults(void);

/* `stepped` and `exact` are sampled at the same times. Each needs room for steps + 1 samples. */
JumpArcStatus jump_arc_spring(const JumpArcSpringOptions *options, JumpArcSpringSample *stepped,
                              JumpArcSpringSample *exact, size_t capacity,
                              JumpArcSpringResult *result, JumpArcError *error);

/* ---- Fixing a jump ---- */

/* The speed at which this very loop peaks at `height`, to 1e-9 relative. `scale` plays no part.
 * With time_to_apex, the speed holds for gravity = 2 * height / time_to_apex². */
JumpArcStatus jump_arc_launch_speed(const JumpArcOptions *options, double *speed,
                                    JumpArcError *error);

/* The same steps as `options` take when `rate` of them run in a second, as options in seconds with
 * no mistake. Per-frame constants (dt = 1) become per-second ones. Speeds are no longer rounded. */
JumpArcStatus jump_arc_per_second(const JumpArcOptions *options, double rate,
                                  JumpArcOptions *converted, JumpArcError *error);

/* Constants for a velocity Verlet loop, whose arc no longer follows the frame rate. With `height`
 * unset, it keeps the jump that `options` give at `rate`. Otherwise it keeps that jump's gravity,
 * and its curve tops out at `height`. */
JumpArcStatus jump_arc_retune(const JumpArcOptions *options, double rate, double height,
                              JumpArcOptions *retuned, JumpArcError *error);

/* ---- Diagnosing a jump ---- */

typedef struct JumpArcObservation {
    double fps;  /* above 0 */
    double apex; /* m, from 0 */
} JumpArcObservation;

typedef struct JumpArcSuspect {
    double integrator, launch_gravity, mistake; /* as in JumpArcOptions */
    double miss;                                /* the worst relative error, at most 0.05 */
    double cause; /* equal for loops with the same mistake, or the same height at every rate */
} JumpArcSuspect;

/* The loops that turn `typed` into the observed heights, best first. RK4 is never among them: no
 * game steps a jump that way by accident, and its heights are Verlet's. */
JumpArcStatus jump_arc_diagnose(const JumpArcOptions *typed, const JumpArcObservation *observed,
                                size_t observed_count,
                                JumpArcSuspect suspects[JUMP_ARC_MAX_SUSPECTS], size_t *count,
                                JumpArcError *error);

/* The highest common frame rate at which heights read to 2 % tell the most suspects apart. 0 if
 * none tells any two apart. */
JumpArcStatus jump_arc_telling_rate(const JumpArcOptions *typed, const JumpArcSuspect *suspects,
                                    size_t count, double *rate, JumpArcError *error);

/* ---- Playing ---- */

/* A floor at y = 0 from x = 0 to `width`, and a ledge that can be jumped through from below. */
typedef struct JumpArcStage {
    double width, ledge_left, ledge_right, ledge_height; /* m, from 0 */
} JumpArcStage;

typedef struct JumpArcButtons {
    double steer; /* -1 (left) to 1 (right) */
    double jump;  /* 1 while held */
} JumpArcButtons;

/* All zeros is a player who stands at the left end of the floor. */
typedef struct JumpArcPlayer {
    double x, y;  /* m */
    double vy;    /* m/s */
    double jumps; /* 0 on the ground, 1 in the air, 2 after the second jump */
    double apex;  /* m: the highest y since the last take-off */
    double held;  /* the jump button, one step ago */
} JumpArcPlayer;

/* Moves both players by one step: `stepped` by the loop, `exact` by the closed form. The buttons
 * stand in for release_at and second_jump_at. `scale`, `drop` and `heading` play no part. */
JumpArcStatus jump_arc_play(const JumpArcOptions *options, const JumpArcStage *stage,
                            const JumpArcButtons *buttons, JumpArcPlayer *stepped,
                            JumpArcPlayer *exact, JumpArcError *error);

#ifdef __cplusplus
}
#endif

#endif
