/* A mass on a spring, stepped by the same integrators as the jump. */
#include "../common/trigonometry.h"
#include "../options/validate.h"
#include "../stepping/integrators.h"

JumpArcSpringOptions jump_arc_spring_defaults(void) {
    JumpArcSpringOptions options = {0};
    jump_arc_set_defaults(&jump_arc_spring_table, &options);
    return options;
}

JumpArcStatus jump_arc_spring(const JumpArcSpringOptions *options, JumpArcSpringSample *stepped,
                              JumpArcSpringSample *exact, size_t capacity,
                              JumpArcSpringResult *result, JumpArcError *error) {
    JumpArcSpringOptions spring = *options;
    TRY(jump_arc_validate(&jump_arc_spring_table, &spring, NULL, error));
    size_t wanted = (size_t)spring.steps + 1;
    TRY(check_capacity(capacity, wanted, error));

    Force force = {.stiffness = spring.stiffness};
    double omega = sqrt(spring.stiffness);
    double first_energy = spring.stiffness / 2;
    Motion now = {.position = 1};
    *result = (JumpArcSpringResult){.dt_limit = 2 / omega};

    for (size_t i = 0; i < wanted; i++) {
        double energy =
            (now.velocity * now.velocity + spring.stiffness * now.position * now.position) / 2;
        if (!isfinite(energy / first_energy)) {
            result->overflowed = 1;
            break;
        }
        double t = (double)i * spring.dt;
        Direction phase = jump_arc_direction(omega * t * DEGREES_PER_RADIAN);
        stepped[i] = (JumpArcSpringSample){t, now.position, now.velocity, energy};
        exact[i] = (JumpArcSpringSample){t, phase.cosine, 0 - omega * phase.sine, first_energy};
        result->growth = energy / first_energy;
        result->widest = larger(result->widest, fabs(now.position));
        result->sample_count = i + 1;

        Step next = integrate((JumpArcIntegrator)spring.integrator, now, force, spring.dt);
        now = (Motion){now.position + next.move_at * spring.dt, next.next_velocity};
    }
    return JUMP_ARC_OK;
}
