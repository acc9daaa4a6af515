/* Each frame writes the level's names into the script's globals, runs the lines, and reads the
 * player back. A call compiles and starts the script anew, so the variables that the script
 * declares travel from one call to the next in the actor. */
#include "../check/jumps.h"
#include "level.h"

#include <math.h>

#define LEVEL_NAMES "distance position velocity dt steer held pressed released grounded"

/* The script's own variables, in an order that depends only on its text. */
typedef struct Variables {
    Symbol *names[JUMP_ARC_SCRIPT_MAX_VARIABLES];
    size_t count;
} Variables;

static void ask_about_unread_lines(Reader *reader) {
    EACH_NODE (node, reader->tree.root) {
        if (node->kind == NODE_UNREAD) {
            ask(reader, "not-understood", NULL, line_of(node));
        }
    }
}

static Variables list_variables(Reader *reader) {
    Variables variables = {0};
    const Cells *globals = &reader->machine.globals->fields;
    for (int i = 0; i < globals->count; i++) {
        const Cell *cell = &globals->cells[i];
        if (!cell->key || symbol_in(cell->key, LEVEL_NAMES) ||
            object_if(cell->value, OBJECT_FUNCTION)) {
            continue;
        }
        if (variables.count == JUMP_ARC_SCRIPT_MAX_VARIABLES) {
            ask(reader, "too-much-work", NULL, 0);
            break;
        }
        variables.names[variables.count++] = cell->key;
    }
    return variables;
}

/* A flag stays a flag, because in Lua the number 0 is true. */
static void restore_variables(Machine *machine, const Variables *variables, const double *values) {
    for (size_t i = 0; i < variables->count; i++) {
        Cell *cell = find_field(machine->globals, variables->names[i]);
        if (cell->value.kind == VALUE_BOOL) {
            cell->value = bool_value(values[i] != 0);
        } else if (number_of(cell->value) != values[i]) {
            store(machine, cell, number_value(values[i]));
        }
    }
}

/* Asks about a global that holds anything but a number of a size that can be computed with. */
static double read_global(Reader *reader, Symbol *name) {
    const Cell *cell = find_field(reader->machine.globals, name);
    Value value = cell->value;
    if (is_unknown(value) && value.origin) {
        ask_about_outcome(reader, (Jump){.outcome = HEIGHT_UNKNOWN, .origin = value.origin});
    } else if (value.kind != VALUE_NIL &&
               !(is_number(value) && fabs(value.number) <= JUMP_ARC_LARGEST)) {
        ask(reader, "not-a-number", name, cell->writer ? line_of(cell->writer) : 0);
    }
    return number_of(value);
}

static void write_level_names(Machine *machine, const JumpArcFrames *frames,
                              const JumpArcActor *actor) {
    Object *globals = machine->globals;
    bool is_held = frames->buttons.jump != 0;
    bool was_held = actor->held != 0;
    set_field(machine, globals, "distance", number_value(actor->place.distance));
    set_field(machine, globals, "position", number_value(actor->place.position));
    set_field(machine, globals, "velocity", number_value(actor->place.velocity));
    set_field(machine, globals, "grounded", bool_value(actor->place.grounded != 0));
    set_field(machine, globals, "dt", number_value(frames->dt));
    set_field(machine, globals, "steer", number_value(frames->buttons.steer));
    set_field(machine, globals, "held", bool_value(is_held));
    set_field(machine, globals, "pressed", bool_value(is_held && !was_held));
    set_field(machine, globals, "released", bool_value(!is_held && was_held));
}

static void run_one_frame(Reader *reader, const JumpArcLevel *level, const JumpArcFrames *frames,
                          JumpArcActor *actor) {
    Machine *machine = &reader->machine;
    write_level_names(machine, frames, actor);
    if (!advance(reader)) {
        ask_about_outcome(reader, (Jump){.outcome = STOPPED});
        return;
    }
    JumpArcPlace moved = {0};
    /* The velocity comes first, because a fault in it spreads to the position. */
    moved.velocity = read_global(reader, name_of(machine, "velocity"));
    moved.position = read_global(reader, name_of(machine, "position"));
    moved.distance = read_global(reader, name_of(machine, "distance"));
    actor->place = collide(level, actor->place, moved);
    actor->held = frames->buttons.jump;
    actor->frame++;
}

static void start_in_level(Reader *reader, double dt) {
    ask_about_unread_lines(reader);
    if (reader->question_count > 0 || !compile_script(reader)) {
        return;
    }
    if (!reader->program.loose_lines) {
        ask(reader, "no-move", NULL, 0);
        return;
    }
    start_machine(reader, &reader->program, 1 / dt, false);
    if (has_stopped(&reader->machine)) {
        ask_about_outcome(reader, (Jump){.outcome = STOPPED});
    }
}

void run_in_level(Reader *reader, const JumpArcLevel *level, const JumpArcFrames *frames,
                  JumpArcActor *actor, JumpArcPlace *trail, JumpArcSteps *steps) {
    start_in_level(reader, frames->dt);
    if (reader->question_count > 0) {
        return;
    }
    Variables variables = list_variables(reader);
    JumpArcActor next = *actor;
    if (next.frame == 0) {
        next.place = collide(level, next.place, next.place);
    } else {
        restore_variables(&reader->machine, &variables, next.variables);
    }
    for (size_t i = 0; i < frames->count && reader->question_count == 0; i++) {
        run_one_frame(reader, level, frames, &next);
        if (trail) {
            trail[i] = next.place;
        }
    }
    for (size_t i = 0; i < variables.count && reader->question_count == 0; i++) {
        next.variables[i] = read_global(reader, variables.names[i]);
        steps->variable_names[i] = variables.names[i]->text.start;
    }
    if (reader->question_count == 0) {
        steps->variable_count = variables.count;
        *actor = next;
    }
}
