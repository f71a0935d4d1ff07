brigade_add_test(maps_test
    SOURCES demolition_test.cpp links_test.cpp routes_test.cpp shipped_faults_test.cpp tables_test.cpp tiles_test.cpp
    LIBRARIES brigade_test_helpers)
# Optimising these would take far longer than running them.
target_compile_options(maps_test PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
