#include "compare.h"

#include <math.h>

/* A sixth of a second is a whole number of frames at 30, 60 and 144 fps. A release can still fall
 * on either side of a fixed step, so a second tap has to disagree as well. */
#define TAP (1.0 / 6)
#define OTHER_TAP 0.1
#define TAPPED_SLACK 0.05
/* A jump that is higher than this is taken to be in pixels, unless its engine works in metres. */
#define FEWEST_PIXELS 20

static void note_failure(Comparison *comparison, Jump jump_made) {
    if (comparison->failure.outcome == LANDED && jump_made.outcome > DID_NOT_JUMP) {
        comparison->failure = jump_made;
    }
    comparison->loses_presses =
        comparison->loses_presses || (jump_made.outcome == LANDED && jump_made.lost_presses > 0);
}

Comparison compare_rates(Reader *reader, const Program *program, Thoroughness thoroughness) {
    const JumpArcScript *script = reader->script;
    Comparison comparison = {.failure = {.outcome = program->instructions ? LANDED : STOPPED}};
    double lowest = INFINITY;
    double highest = 0;
    for (size_t i = 0; i < script->rate_count; i++) {
        lowest = fmin(lowest, script->rates[i]);
        highest = fmax(highest, script->rates[i]);
    }
    for (size_t i = 0; i < script->rate_count && comparison.failure.outcome == LANDED; i++) {
        double fps = script->rates[i];
        if (thoroughness != VERDICT && fps != lowest && fps != highest) {
            continue;
        }
        stand(reader, program, fps, false);
        Jump held = comparison.held[comparison.count] = jump(reader, HELD_TO_THE_END, NULL);
        note_failure(&comparison, held);
        bool is_tapped = thoroughness != GLANCE && held.outcome == LANDED;
        Jump tapped = comparison.tapped[comparison.count++] =
            is_tapped ? jump(reader, TAP, NULL) : held;
        note_failure(&comparison, tapped);
        /* A tap that is as high as the held jump shows that holding does nothing. */
        bool is_cut = thoroughness == VERDICT && is_tapped && tapped.apex != held.apex;
        comparison.tapped_again[comparison.count - 1] =
            is_cut ? jump(reader, OTHER_TAP, NULL) : tapped;
        if (thoroughness == VERDICT && fps == highest && comparison.failure.outcome == LANDED &&
            held.outcome == LANDED) {
            comparison.loses_presses = comparison.loses_presses || loses_presses(reader);
        }
    }
    return comparison;
}

typedef struct Span {
    double low, high;
} Span;

static Span span_of(const Jump *jumps, int count, bool of_air_time) {
    Span span = {INFINITY, 0};
    for (int i = 0; i < count; i++) {
        double value = of_air_time ? jumps[i].air_time : jumps[i].apex;
        span = (Span){fmin(span.low, value), fmax(span.high, value)};
    }
    return span;
}

static double spread_of(Span span) {
    return span.high > 0 ? 2 * (span.high - span.low) / (span.high + span.low) : 0;
}

bool is_near_height(const Reader *reader, double a, double b, double share) {
    const World *world = &reader->standing.world;
    bool is_in_metres =
        reader->engine->step_rate > 0 && reader->engine->kind != PICO_8 && world->up > 0;
    bool is_in_pixels = !is_in_metres && fmin(a, b) > FEWEST_PIXELS;
    return spread_of((Span){fmin(a, b), fmax(a, b)}) <= share || (is_in_pixels && fabs(a - b) <= 1);
}

bool holds_agree(const Reader *reader, const Comparison *comparison, double share) {
    Span heights = span_of(comparison->held, comparison->count, false);
    Span times = span_of(comparison->held, comparison->count, true);
    return comparison->failure.outcome == LANDED && !comparison->loses_presses && heights.low > 0 &&
           is_near_height(reader, heights.low, heights.high, share) &&
           times.high - times.low <= AIR_TIME_SLACK;
}

bool rates_agree(const Reader *reader, const Comparison *comparison) {
    Span tapped = span_of(comparison->tapped, comparison->count, false);
    Span again = span_of(comparison->tapped_again, comparison->count, false);
    return holds_agree(reader, comparison, HELD_SLACK) &&
           (is_near_height(reader, tapped.low, tapped.high, TAPPED_SLACK) ||
            is_near_height(reader, again.low, again.high, TAPPED_SLACK));
}

bool holds_at_any_press(Reader *reader, const Program *program, const Comparison *comparison,
                        double share) {
    Span heights = span_of(comparison->held, comparison->count, false);
    for (size_t i = 0; i < reader->script->rate_count; i++) {
        stand(reader, program, reader->script->rates[i], false);
        for (int delay = 1; delay <= 2; delay++) {
            Jump later = jump_later(reader, delay);
            if (later.outcome != LANDED || !is_near_height(reader, fmin(heights.low, later.apex),
                                                           fmax(heights.high, later.apex), share)) {
                return false;
            }
        }
    }
    return true;
}

double disagreement(const Comparison *comparison) {
    Span heights = span_of(comparison->held, comparison->count, false);
    if (comparison->failure.outcome != LANDED || heights.high == 0) {
        return INFINITY;
    }
    return spread_of(heights) +
           spread_of(span_of(comparison->tapped, comparison->count, false)) / 2 +
           spread_of(span_of(comparison->held, comparison->count, true)) / 2;
}
