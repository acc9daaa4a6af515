/* How the machine goes on when it does not know which way a branch goes. */
#ifndef JUMP_ARC_SCRIPT_DOUBTS_H
#define JUMP_ARC_SCRIPT_DOUBTS_H

#include "machine.h"

INTERNAL void open_doubt(Machine *machine, const Node *node, Node *origin);

/* Whether the innermost doubt is that of `node`, in the running call. */
static inline bool is_doubting(const Fiber *fiber, const Node *node) {
    const Doubt *last = fiber->doubt_count > 0 ? &fiber->doubts[fiber->doubt_count - 1] : NULL;
    return last && last->node == node && last->frame_count == fiber->frame_count;
}

/* Ends the doubt of `node`, and gives its origin, or NULL if there was none. */
static inline Node *close_doubt(Fiber *fiber, const Node *node) {
    return is_doubting(fiber, node) ? fiber->doubts[--fiber->doubt_count].origin : NULL;
}

/* Whether a return, break or continue that leaves `target` may not happen. If so, the machine
 * passes over it, and the rest of the target is in doubt. */
INTERNAL bool doubts_exit(Machine *machine, const Node *target);

#endif
