cmake_minimum_required(VERSION 3.21)

file(STRINGS c/include/jump_arc.h version REGEX "^#define JUMP_ARC_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(JumpArc VERSION ${version} LANGUAGES C)

option(JUMP_ARC_INSTALL "Install the library as a CMake package" ${PROJECT_IS_TOP_LEVEL})
option(JUMP_ARC_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(JUMP_ARC_FUZZ "Build the libFuzzer target, with sanitizers; needs Clang" OFF)

if(NOT MSVC)
  # A fused multiply-add rounds once where WebAssembly rounds twice, and the results would differ.
  add_compile_options(-ffp-contract=off)
  if(PROJECT_IS_TOP_LEVEL)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror)
  endif()
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "The type of build" FORCE)
endif()

if(JUMP_ARC_SANITIZE OR JUMP_ARC_FUZZ)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()
if(JUMP_ARC_FUZZ)
  if(NOT CMAKE_C_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "JUMP_ARC_FUZZ needs Clang. Configure with -DCMAKE_C_COMPILER=clang.")
  endif()
  # Tracing comparisons slows the stepping loop, and does not see those of doubles.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endif()

add_subdirectory(c)

# The npm package carries the library without its tests.
if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN AND EXISTS ${PROJECT_SOURCE_DIR}/tests)
  enable_testing()
  if(JUMP_ARC_FUZZ)
    add_subdirectory(tests/fuzz)
  else()
    add_subdirectory(tests/c)
  endif()
endif()
