#include "validate.h"

void jump_arc_set_defaults(const OptionTable *table, void *options) {
    for (const Option *row = table->rows; row < table->rows + table->count; row++) {
        *field_at(options, row->offset) =
            row->group == NO_GROUP ? row->default_value : JUMP_ARC_UNSET;
    }
}

/* Checks each given option against its range and its group. `given_in` gets the name of the one
 * that is given in each group. */
static JumpArcStatus check_rows(const OptionTable *table, void *options,
                                const char *given_in[GROUP_COUNT], JumpArcError *error) {
    for (const Option *row = table->rows; row < table->rows + table->count; row++) {
        double value = *field_at(options, row->offset);
        if (!is_given(value)) {
            continue;
        }
        /* Most options are at their default, which needs no check. */
        if (value != row->default_value) {
            TRY(jump_arc_check(row->name, value, row->range, error));
        }
        if (row->group != NO_GROUP) {
            if (given_in[row->group]) {
                return fail_pair(error, JUMP_ARC_CONFLICT, row->name, value, given_in[row->group]);
            }
            given_in[row->group] = row->name;
        }
    }
    return JUMP_ARC_OK;
}

static JumpArcStatus check_relation(const Relation *relation, void *options, JumpArcError *error) {
    double value = *field_at(options, relation->offset);
    bool has_other = is_given(*field_at(options, relation->other_offset));
    if (is_given(value) && relation->rule == NEEDS && !has_other) {
        return fail_pair(error, JUMP_ARC_MISSING, relation->name, value, relation->other);
    }
    if (is_given(value) && relation->rule == EXCLUDES && has_other) {
        return fail_pair(error, JUMP_ARC_CONFLICT, relation->name, value, relation->other);
    }
    return JUMP_ARC_OK;
}

JumpArcStatus jump_arc_validate(const OptionTable *table, void *options, const Option *also_given,
                                JumpArcError *error) {
    const char *given_in[GROUP_COUNT] = {NULL};
    if (also_given) {
        given_in[also_given->group] = also_given->name;
    }
    TRY(check_rows(table, options, given_in, error));
    for (size_t i = 0; i < table->relation_count; i++) {
        TRY(check_relation(&table->relations[i], options, error));
    }
    for (const Option *row = table->rows; row < table->rows + table->count; row++) {
        double *value = field_at(options, row->offset);
        if (!is_given(*value) && !given_in[row->group]) {
            *value = row->default_value;
        }
    }
    return JUMP_ARC_OK;
}
