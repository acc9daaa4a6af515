/* A player is a pair of feet of some width. It is stopped first by walls, and then by floors. */
#include "../../src/common/numbers.h"
#include "level.h"

/* A height that is short of the top only by floating-point error has still reached it. */
static bool reaches(double height, double top) { return height >= top - EPSILON * fabs(top); }

static double stop_at_walls(const JumpArcLevel *level, double from, double to, double highest) {
    for (size_t i = 0; i < level->block_count; i++) {
        const JumpArcBlock *block = &level->blocks[i];
        if (block->is_platform != 0 || reaches(highest, block->top)) {
            continue;
        }
        double left = block->left - level->player_width / 2;
        double right = block->right + level->player_width / 2;
        if (from <= left && to > left) {
            to = left;
        } else if (from >= right && to < right) {
            to = right;
        }
    }
    return to;
}

/* The highest top that the player is over, and was not under for the whole frame. */
static double floor_under(const JumpArcLevel *level, double x, double highest) {
    double top = -INFINITY;
    for (size_t i = 0; i < level->block_count; i++) {
        const JumpArcBlock *block = &level->blocks[i];
        bool is_over = x >= block->left - level->player_width / 2 &&
                       x <= block->right + level->player_width / 2;
        if (is_over && reaches(highest, block->top)) {
            top = larger(top, block->top);
        }
    }
    return top;
}

JumpArcPlace collide(const JumpArcLevel *level, JumpArcPlace from, JumpArcPlace to) {
    double highest = larger(from.position, to.position);
    double distance = stop_at_walls(level, from.distance, to.distance, highest);
    double ground = floor_under(level, distance, highest);
    double noise = EPSILON * fabs(from.position - to.position);
    if (to.position <= ground + noise && to.velocity <= 0) {
        return (JumpArcPlace){.distance = distance, .position = ground, .grounded = 1};
    }
    return (JumpArcPlace){
        .distance = distance, .position = larger(to.position, ground), .velocity = to.velocity};
}
