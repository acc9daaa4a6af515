/* Validation and defaults for any options struct, driven by its table. */
#ifndef JUMP_ARC_VALIDATE_H
#define JUMP_ARC_VALIDATE_H

#include "option_table.h"

/* Sets each option to its default. The options of a group all start unset, so that the caller can
 * give any one of them. */
INTERNAL void jump_arc_set_defaults(const OptionTable *table, void *options);

/* Validates `options`, and then fills in the defaults of those that are unset. `also_given` is an
 * option outside the table that the caller has given, or NULL. */
INTERNAL JumpArcStatus jump_arc_validate(const OptionTable *table, void *options,
                                         const Option *also_given, JumpArcError *error);

#endif
