/* The one description of each option. Validation reads it here; attributes, links and types read it
 * through c/wasm/layout.c. */
#ifndef JUMP_ARC_OPTION_TABLE_H
#define JUMP_ARC_OPTION_TABLE_H

#include "check.h"

/* The options of one group exclude each other. */
typedef enum Group { ALONE, PULL, LAUNCH, PACE, GROUP_COUNT } Group;

typedef struct Option {
    const char *name;
    size_t offset;
    const char *unit; /* or "switch", or "choice" */
    const Range *range;
    Group group;
    double fallback; /* in a group: used when none of the group is given */
} Option;

typedef struct OptionTable {
    const Option *rows;
    size_t count;
} OptionTable;

extern const OptionTable jump_arc_jump_table, jump_arc_spring_table;

/* The field of an options struct that a row describes. */
static inline double *field(void *options, const Option *row) {
    return (double *)options + row->offset / sizeof(double);
}

#endif
