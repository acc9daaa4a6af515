/* What the screen shows in each frame. An accumulator spends each frame's time on whole steps, and
 * the picture is interpolated between the last two of them. */
#include "../options/plan.h"

JumpArcStatus jump_arc_frames(const JumpArcOptions *options, const JumpArcSample *samples,
                              size_t sample_count, JumpArcFrame *frames, size_t capacity,
                              size_t *count, JumpArcError *error) {
    Plan plan;
    TRY(jump_arc_plan(options, &plan, error));
    TRY(jump_arc_check_length("samples", sample_count, 1, JUMP_ARC_MAX_SAMPLES, error));
    bool fixed = is_given(plan.options.fixed_step);
    size_t last = sample_count - 1;
    size_t steps_taken = 0;
    double accumulator = 0;
    JumpArcFrame frame = {0};

    for (size_t index = 0; index <= JUMP_ARC_MAX_STEPS; index++) {
        if (index < capacity) {
            frames[index] = frame;
        }
        /* An interpolated picture runs one step late, so it needs one more to reach the end. */
        if (steps_taken >= last + (fixed ? 1 : 0)) {
            *count = index + 1;
            return check_capacity(capacity, *count, error);
        }
        double elapsed = frame_length(&plan, index);
        double dt = step_length(&plan, index);
        frame = (JumpArcFrame){.t = frame.t + elapsed};
        accumulator += elapsed;
        while (accumulator >= dt * (1 - EPSILON) && steps_taken <= last) {
            accumulator -= dt;
            frame.steps++;
            steps_taken++;
        }
        double latest = samples[steps_taken < last ? steps_taken : last].y;
        double before = samples[steps_taken > 0 ? steps_taken - 1 : 0].y;
        frame.y = fixed ? before + (latest - before) * (accumulator / dt) : latest;
    }
    return jump_arc_too_many_frames(&plan, error);
}
