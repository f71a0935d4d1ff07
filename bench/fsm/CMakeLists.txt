find_package(OpenMP REQUIRED COMPONENTS CXX)
brigade_add_suite(fsm SOURCES crowd.cpp drones.cpp suite.cpp LIBRARIES brigade_internals OpenMP::OpenMP_CXX)
# Every scene must round its floats alike, also where the compiler could fuse a multiplication with an addition.
target_compile_options(brigade_bench_fsm PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-ffp-contract=off>)

find_package(EnTT 3.16 CONFIG QUIET)
if(EnTT_FOUND)
    target_sources(brigade_bench_fsm PRIVATE crowd_entt.cpp drones_entt.cpp)
    target_compile_definitions(brigade_bench_fsm PRIVATE BRIGADE_WITH_ENTT)
    target_link_libraries(brigade_bench_fsm PRIVATE EnTT::EnTT)
endif()
