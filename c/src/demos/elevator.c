/* The first jump that most people write: no velocity, only a change of position. */
#include "../common/range.h"

JumpArcStatus jump_arc_elevator(double height, double sink_speed, JumpArcPoint points[3],
                                JumpArcError *error) {
    TRY(jump_arc_check("height", height, &jump_arc_above_zero, error));
    TRY(jump_arc_check("sinkSpeed", sink_speed, &jump_arc_above_zero, error));
    points[0] = (JumpArcPoint){0};
    points[1] = (JumpArcPoint){.y = height, .vy = -sink_speed};
    points[2] = (JumpArcPoint){.t = height / sink_speed, .vy = -sink_speed};
    return JUMP_ARC_OK;
}
