#include "doubts.h"

static void insert_doubt(Machine *machine, int place, Doubt doubt) {
    Fiber *fiber = machine->fiber;
    if (fiber->doubt_count == MAX_DOUBTS) {
        stop_machine(machine, STOP_TOO_DEEP);
        return;
    }
    memmove(&fiber->doubts[place + 1], &fiber->doubts[place],
            (size_t)(fiber->doubt_count++ - place) * sizeof(Doubt));
    fiber->doubts[place] = doubt;
}

void open_doubt(Machine *machine, const Node *node, Node *origin) {
    Fiber *fiber = machine->fiber;
    if (!is_doubting(fiber, node)) {
        insert_doubt(machine, fiber->doubt_count,
                     (Doubt){node, origin ? origin : machine->statement, fiber->frame_count});
    }
}

bool doubts_exit(Machine *machine, const Node *target) {
    const Fiber *fiber = machine->fiber;
    int place = fiber->doubt_count;
    const Doubt *doubts = fiber->doubts;
    while (place > 0 && doubts[place - 1].frame_count == fiber->frame_count &&
           doubts[place - 1].node != target && is_inside(doubts[place - 1].node, target)) {
        place--;
    }
    if (place == fiber->doubt_count) {
        return false;
    }
    bool is_in_doubt_already = place > 0 && doubts[place - 1].node == target &&
                               doubts[place - 1].frame_count == fiber->frame_count;
    if (!is_in_doubt_already) {
        insert_doubt(machine, place, (Doubt){target, doubts[place].origin, fiber->frame_count});
    }
    return true;
}
