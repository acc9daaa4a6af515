/* A playable character. It adds buttons, a floor and a ledge to the same step and the same exact
 * trajectory that every other jump uses. */
#include "../exact/sampling.h"
#include "../stepping/step.h"

static bool over_ledge(const JumpArcStage *stage, double x) {
    return x >= stage->ledge_left && x <= stage->ledge_right;
}

/* Turns the player into a body for one step. A press or a release is an event at its start. */
static Body read_buttons(const Plan *plan, double speed, const JumpArcButtons *buttons,
                         JumpArcPlayer *player) {
    bool pressed = buttons->jump > player->held;
    bool first = pressed && player->jumps == 0;
    bool second = pressed && player->jumps == 1;
    Body body = launch(plan, speed);
    body.weightless = body.weightless && first;
    body.release_at = buttons->jump < player->held ? 0 : INFINITY;
    body.second_jump_at = second ? 0 : INFINITY;
    body.up = (Motion){player->y, first ? speed : player->vy};
    body.along = (Motion){player->x, buttons->steer * plan->forward};
    if (first) {
        player->apex = player->y;
    }
    player->jumps += first || second ? 1 : 0;
    player->held = buttons->jump;
    return body;
}

/* Puts the player where the step ended, or on what it fell through. `highest` is its highest y
 * during the step. */
static void collide(const JumpArcStage *stage, double x, Motion up, double highest,
                    JumpArcPlayer *player) {
    player->x = smaller(larger(x, 0), stage->width);
    bool above_ledge =
        over_ledge(stage, player->x) && highest >= stage->ledge_height * (1 - EPSILON);
    double ground = above_ledge ? stage->ledge_height : 0;
    bool standing = up.position <= ground + EPSILON * player->apex && up.velocity <= 0;
    player->y = standing ? ground : up.position;
    player->vy = standing ? 0 : up.velocity;
    player->jumps = standing ? 0 : larger(player->jumps, 1);
    player->apex = larger(player->apex, highest);
}

static JumpArcStatus check_player(const JumpArcPlayer *player, JumpArcError *error) {
    const double fields[] = {player->x,     player->y,    player->vy,
                             player->jumps, player->apex, player->held};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        TRY(jump_arc_check("player", fields[i], &jump_arc_any, error));
    }
    return JUMP_ARC_OK;
}

static JumpArcStatus check_inputs(const JumpArcStage *stage, const JumpArcButtons *buttons,
                                  JumpArcError *error) {
    static const Range steering = {-1, 1, 0};
    TRY(jump_arc_check("width", stage->width, &jump_arc_from_zero, error));
    TRY(jump_arc_check("ledgeLeft", stage->ledge_left, &jump_arc_from_zero, error));
    TRY(jump_arc_check("ledgeRight", stage->ledge_right, &jump_arc_from_zero, error));
    TRY(jump_arc_check("ledgeHeight", stage->ledge_height, &jump_arc_from_zero, error));
    TRY(jump_arc_check("steer", buttons->steer, &steering, error));
    return jump_arc_check("jump", buttons->jump, &jump_arc_zero_or_one, error);
}

JumpArcStatus jump_arc_play(const JumpArcOptions *options, const JumpArcStage *stage,
                            const JumpArcButtons *buttons, JumpArcPlayer *stepped,
                            JumpArcPlayer *exact, JumpArcError *error) {
    Plan plan;
    TRY(jump_arc_plan(options, &plan, error));
    TRY(check_inputs(stage, buttons, error));
    TRY(check_player(stepped, error));
    TRY(check_player(exact, error));
    double dt = step_length(&plan, 0);

    Body body = read_buttons(&plan, mistaken_speed(&plan, plan.speed), buttons, stepped);
    Timestep timestep = timestep_of(&plan, dt);
    step(&plan, &timestep, &body, 0);
    collide(stage, body.along.position, body.up, larger(stepped->y, body.up.position), stepped);

    Trajectory trajectory;
    jump_arc_trace(&plan, read_buttons(&plan, plan.speed, buttons, exact), 0, &trajectory);
    JumpArcPoint end = jump_arc_point_at(&trajectory, dt);
    double highest = trajectory.flight.apex_time <= dt ? trajectory.flight.apex : end.y;
    collide(stage, end.x, (Motion){end.y, end.vy}, highest, exact);

    /* An unstable drag can throw the stepped player out of range. */
    return check_player(stepped, error);
}
