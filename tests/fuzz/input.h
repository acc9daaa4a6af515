/* From the fuzzer's bytes to numbers and options. Past the end, every byte is 0. */
#ifndef JUMP_ARC_FUZZ_INPUT_H
#define JUMP_ARC_FUZZ_INPUT_H

#include "options/option_table.h"

#include <stdint.h>

typedef struct Input {
    const uint8_t *bytes;
    size_t left;
} Input;

uint8_t take_byte(Input *input);

/* Mostly a number that a game could have, so that most calls get past validation. Otherwise a
 * power of ten, a value on a limit, or any bits at all. */
double take_number(Input *input);

/* Changes some of the options that `table` describes. */
void take_options(Input *input, const OptionTable *table, void *options);

#endif
