/* Steps a jump or a spring natively, for native.test.js to compare with the WebAssembly.
 *
 *     print_samples jump gravity 10 frameTimes 0.1 frameTimes 0.3
 *     print_samples spring steps 50
 *
 * It prints one sample a line, or the invalid option. 17 digits name a double exactly. */
#include "options/option_table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void read_options(char **args, const OptionTable *table, void *options) {
    for (; args[0] && args[1]; args += 2) {
        for (const Option *row = table->rows; row < table->rows + table->count; row++) {
            if (strcmp(args[0], row->name) == 0) {
                *field_at(options, row->offset) = strtod(args[1], NULL);
            }
        }
    }
}

static JumpArcStatus print_jump(char **args, JumpArcError *error) {
    static JumpArcSample samples[JUMP_ARC_MAX_SAMPLES];
    static double frame_times[JUMP_ARC_MAX_LIST];
    JumpArcOptions options = jump_arc_defaults();
    read_options(args, &jump_arc_jump_table, &options);
    for (; args[0] && args[1] && options.frame_time_count < JUMP_ARC_MAX_LIST; args += 2) {
        if (strcmp(args[0], "frameTimes") == 0) {
            options.frame_times = frame_times;
            frame_times[options.frame_time_count++] = strtod(args[1], NULL);
        }
    }
    JumpArcResult result;
    TRY(jump_arc_simulate(&options, samples, JUMP_ARC_MAX_SAMPLES, &result, error));
    for (const JumpArcSample *s = samples; s < samples + result.sample_count; s++) {
        printf("%.17g %.17g %.17g %.17g %.17g %.17g %.17g\n", s->t, s->x, s->y, s->z, s->vx, s->vy,
               s->exact_y);
    }
    return JUMP_ARC_OK;
}

static JumpArcStatus print_spring(char **args, JumpArcError *error) {
    static JumpArcSpringSample stepped[JUMP_ARC_MAX_SAMPLES];
    static JumpArcSpringSample exact[JUMP_ARC_MAX_SAMPLES];
    JumpArcSpringOptions options = jump_arc_spring_defaults();
    read_options(args, &jump_arc_spring_table, &options);
    JumpArcSpringResult result;
    TRY(jump_arc_spring(&options, stepped, exact, JUMP_ARC_MAX_SAMPLES, &result, error));
    for (const JumpArcSpringSample *s = stepped; s < stepped + result.sample_count; s++) {
        printf("%.17g %.17g %.17g %.17g\n", s->t, s->x, s->v, s->energy);
    }
    return JUMP_ARC_OK;
}

int main(int count, char **args) {
    if (count < 2) {
        return EXIT_FAILURE;
    }
    JumpArcError error;
    if ((strcmp(args[1], "spring") == 0 ? print_spring : print_jump)(args + 2, &error)) {
        printf("%s\n", error.option);
    }
    return EXIT_SUCCESS;
}
