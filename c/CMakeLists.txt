add_library(jump_arc
  src/angle.c src/check.c src/closer.c src/diagnose.c src/elevator.c src/exact.c
  src/option_table.c src/plan.c src/play.c src/retune.c src/simulate.c src/solve.c src/spring.c
  src/step.c src/stepped.c)
add_library(JumpArc::jump_arc ALIAS jump_arc)
target_include_directories(jump_arc PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_compile_options(jump_arc PRIVATE ${JUMP_ARC_FLAGS})
set_target_properties(jump_arc PROPERTIES C_STANDARD 17 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
if(UNIX)
  target_link_libraries(jump_arc PUBLIC m)
endif()

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(wasm)
endif()
