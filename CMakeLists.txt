cmake_minimum_required(VERSION 3.21)
project(JumpArc VERSION 0.1.0 LANGUAGES C)

if(NOT MSVC)
  # A fused multiply-add rounds once where WebAssembly rounds twice, and the results would differ.
  set(JUMP_ARC_FLAGS -ffp-contract=off)
  if(PROJECT_IS_TOP_LEVEL)
    list(APPEND JUMP_ARC_FLAGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror)
  endif()
endif()

add_subdirectory(c)
