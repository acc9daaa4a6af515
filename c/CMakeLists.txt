set(loops src/curve.c src/stepped.c)
set(others
  src/angle.c src/check.c src/closer.c src/coast.c src/diagnose.c src/elevator.c src/exact.c
  src/option_table.c src/plan.c src/play.c src/retune.c src/simulate.c src/solve.c src/spring.c
  src/step.c)
set(sources ${loops} ${others})

add_library(jump_arc ${sources})
add_library(JumpArc::jump_arc ALIAS jump_arc)
target_include_directories(jump_arc PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
set_target_properties(jump_arc PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
if(UNIX)
  target_link_libraries(jump_arc PUBLIC m)
endif()

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  # Readers download this code, so all but the loops is compiled for size. Emscripten's -Os also
  # turns inlining off, which makes it larger.
  set_source_files_properties(${others} PROPERTIES COMPILE_OPTIONS "-Os;-finline-functions")
  add_subdirectory(wasm)
else()
  # So that a game's plug-in, which is a shared library, can link it.
  set_target_properties(jump_arc PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

if(JUMP_ARC_INSTALL)
  include(CMakePackageConfigHelpers)
  include(GNUInstallDirs)
  set(package ${CMAKE_INSTALL_LIBDIR}/cmake/JumpArc)
  write_basic_package_version_file(JumpArcConfigVersion.cmake COMPATIBILITY SameMinorVersion)
  install(TARGETS jump_arc EXPORT JumpArc INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(FILES include/jump_arc.h TYPE INCLUDE)
  install(EXPORT JumpArc NAMESPACE JumpArc:: FILE JumpArcConfig.cmake DESTINATION ${package})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/JumpArcConfigVersion.cmake DESTINATION ${package})
endif()
