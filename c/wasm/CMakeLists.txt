# Standalone modules with no JavaScript glue. Each holds only what its exports reach.
function(add_module name source)
  list(TRANSFORM ARGN PREPEND "-Wl,--export=" OUTPUT_VARIABLE exports)
  add_executable(${name} ${source})
  target_include_directories(${name} PRIVATE ../src)
  target_link_libraries(${name} PRIVATE jump_arc)
  target_link_options(${name} PRIVATE --no-entry -sSTANDALONE_WASM -sTOTAL_STACK=65536
                      -sINITIAL_MEMORY=20971520 ${JUMP_ARC_WASM_LINK_LEVEL} ${exports})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
endfunction()

set(JUMP_ARC_WASM_LINK_LEVEL -Oz CACHE STRING "How hard the linker optimises the WebAssembly")

set(compare_exports wasm_slot wasm_table wasm_columns wasm_frame_times wasm_transpose
    jump_arc_defaults jump_arc_simulate jump_arc_curve)
set(lesson_exports ${compare_exports} jump_arc_sweep jump_arc_moment jump_arc_slices jump_arc_frames
    jump_arc_fitted_speed jump_arc_order jump_arc_elevator jump_arc_spring_defaults jump_arc_spring
    jump_arc_play)

add_module(compare memory.c ${compare_exports})
add_module(lesson memory.c ${lesson_exports})
add_module(core memory.c ${lesson_exports} jump_arc_launch_speed jump_arc_per_second jump_arc_retune
           jump_arc_diagnose jump_arc_telling_rate)

add_module(layout layout.c wasm_describe)
target_link_options(layout PRIVATE -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)
