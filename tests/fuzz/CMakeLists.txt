add_executable(fuzz entry_points.c input.c)
# The option table says which fields there are, so a new option is fuzzed without a change here.
target_include_directories(fuzz PRIVATE ${PROJECT_SOURCE_DIR}/c/src)
target_link_libraries(fuzz PRIVATE jump_arc)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)

# For a longer search, run build/fuzz/tests/fuzz/fuzz -max_total_time=600 -len_control=0.
add_test(NAME fuzz COMMAND fuzz -seed=1 -runs=20000 -max_len=256 -len_control=0 -verbosity=0)

add_executable(fuzz_script script.c)
target_link_libraries(fuzz_script PRIVATE jump_arc)
target_link_options(fuzz_script PRIVATE -fsanitize=fuzzer)

# The sample scripts are the seeds. libFuzzer writes what it finds to the first folder that it is given.
set(found ${CMAKE_CURRENT_BINARY_DIR}/found)
file(MAKE_DIRECTORY ${found})
add_test(NAME fuzz_script COMMAND fuzz_script -seed=1 -runs=200 -max_len=4096 -timeout=120
         -verbosity=0 ${found} ${PROJECT_SOURCE_DIR}/tests/scripts/cases/first)
