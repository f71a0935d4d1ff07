brigade_add_suite(routing
    SOURCES a_star.cpp crowds.cpp moving_ai.cpp suite.cpp "${PROJECT_SOURCE_DIR}/tests/helpers/maps.cpp"
    LIBRARIES brigade_internals)
target_include_directories(brigade_bench_routing PRIVATE "${PROJECT_SOURCE_DIR}/tests")
