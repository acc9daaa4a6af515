/* The option table holds every fact about an option, one row each. Validation reads it directly.
 * The build copies it to JavaScript (see c/wasm/layout.c), for types, attributes and links. */
#ifndef JUMP_ARC_OPTION_TABLE_H
#define JUMP_ARC_OPTION_TABLE_H

#include "../common/numbers.h"
#include "../common/range.h"

typedef enum OptionKind { NUMBER, SWITCH, CHOICE, LIST } OptionKind;

/* What a number measures. Lengths and times are in the caller's units. */
typedef enum Unit {
    NO_UNIT,
    LENGTH,
    TIME,
    SPEED,
    ACCELERATION,
    PER_TIME,
    PER_TIME_SQUARED,
    FRAME_RATE,
    ANGLE
} Unit;

/* The options of one group are alternative ways to say one thing, so only one may be given. */
typedef enum Group { NO_GROUP, GRAVITY, LAUNCH, TIMING, GROUP_COUNT } Group;

typedef enum OptionFlag {
    /* Engines disagree on which way is up, so only the size of the value counts. */
    SIGN_IGNORED = 1,
    /* Leaving the option unset turns its rule off. In text, that is written "off". */
    CAN_BE_OFF = 2,
    /* The option sets the length of a step. In text, either "20 ms" or "50 fps" can do that. */
    TIMESTEP = 4
} OptionFlag;

typedef struct Option {
    const char *name; /* The name is spelt as in JavaScript. */
    size_t offset;    /* This is where the option's double lies in its struct. */
    OptionKind kind;
    Unit unit;
    const Range *range;
    double default_value; /* In a group, it applies only when none of the group is given. */
    Group group;
    int flags; /* These are OptionFlag bits. */
} Option;

/* A rule between two options that share no group. */
typedef struct Relation {
    const char *name;
    size_t offset;
    enum { NEEDS, EXCLUDES } rule;
    const char *other;
    size_t other_offset;
} Relation;

typedef struct OptionTable {
    const Option *rows;
    size_t count;
    const Relation *relations;
    size_t relation_count;
} OptionTable;

/* These describe JumpArcOptions and JumpArcSpringOptions. */
INTERNAL const OptionTable jump_arc_jump_table, jump_arc_spring_table;

/* The one option that is not a double has its row apart from the table. */
INTERNAL const Option jump_arc_frame_times_option;

static inline bool is_given(double option) { return option != JUMP_ARC_UNSET; }

/* The field at `offset` in an options struct. */
static inline double *field_at(void *options, size_t offset) {
    return (double *)options + offset / sizeof(double);
}

#endif
