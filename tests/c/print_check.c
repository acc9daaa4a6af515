/* Checks the script on standard input, and prints the answer for scripts.test.js. The arguments are
 * pairs of a given name and its value. */
#include <jump_arc_script.h>

#include <stdio.h>
#include <stdlib.h>

static JumpArcGiven given_of(const char *name, const char *value) {
    char *end;
    double number = strtod(value, &end);
    return (JumpArcGiven){name, *end ? value : NULL, number};
}

static void print_check(const JumpArcCheck *check) {
    for (size_t i = 0; i < check->question_count; i++) {
        printf("question %s %d\n", check->questions[i].reason, check->questions[i].line);
    }
    for (size_t i = 0; i < check->jump_count; i++) {
        printf("jump %.17g %.17g\n", check->jumps[i].apex, check->jumps[i].air_time);
    }
    for (size_t i = 0; i < check->finding_count; i++) {
        printf("finding %s %d\n", check->findings[i].kind, check->findings[i].line);
    }
    printf("patch\n%s", check->patch ? check->patch : "");
}

int main(int count, char **arguments) {
    static char source[JUMP_ARC_SCRIPT_MAX_BYTES];
    JumpArcGiven given[JUMP_ARC_SCRIPT_MAX_GIVEN];
    JumpArcScript script = jump_arc_script_defaults();
    script.source = source;
    script.length = fread(source, 1, sizeof source, stdin);
    script.given = given;
    for (int i = 1; i + 1 < count && script.given_count < JUMP_ARC_SCRIPT_MAX_GIVEN; i += 2) {
        given[script.given_count++] = given_of(arguments[i], arguments[i + 1]);
    }
    void *workspace = malloc(JUMP_ARC_SCRIPT_WORKSPACE);
    JumpArcCheck check;
    JumpArcStatus status =
        jump_arc_check_script(&script, workspace, JUMP_ARC_SCRIPT_WORKSPACE, &check, NULL);
    if (status == JUMP_ARC_OK) {
        print_check(&check);
    }
    free(workspace);
    return (int)status;
}
