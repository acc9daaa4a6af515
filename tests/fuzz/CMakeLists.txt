add_executable(fuzz entry_points.c input.c)
# The option table says which fields there are, so a new option is fuzzed without a change here.
target_include_directories(fuzz PRIVATE ${PROJECT_SOURCE_DIR}/c/src)
target_link_libraries(fuzz PRIVATE jump_arc)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)

# For a longer search, run build/fuzz/tests/fuzz/fuzz -max_total_time=600 -len_control=0.
add_test(NAME fuzz COMMAND fuzz -seed=1 -runs=20000 -max_len=256 -len_control=0 -verbosity=0)
