/* The buffers that JavaScript passes to the script reader, whose public functions it calls
 * directly. The reader is a module of its own, so that a page without it does not carry it. */
#include "script.h"

static JumpArcScriptBuffers buffers;

/* The system gives a page of this real memory only once it is touched, and most never are. */
static max_align_t workspace[JUMP_ARC_SCRIPT_WORKSPACE / sizeof(max_align_t)];

JumpArcScriptBuffers *wasm_script_buffers(void) { return &buffers; }
void *wasm_script_workspace(void) { return workspace; }
