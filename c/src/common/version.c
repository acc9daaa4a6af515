#include "jump_arc.h"

const char *jump_arc_version(void) { return JUMP_ARC_VERSION; }
