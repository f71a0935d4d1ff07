if(NOT TARGET brigade_scenes)
    add_subdirectory(scenes)
endif()

set(fixtures "${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

brigade_add_test(snapshots_test
    SOURCES checksum_test.cpp commands_test.cpp damage_test.cpp desyncs_test.cpp forgery.cpp forgery_test.cpp
            frozen_test.cpp machines_test.cpp memory_test.cpp replay_test.cpp rollback_test.cpp saving_test.cpp
    LIBRARIES brigade_scenes brigade_test_helpers)
target_compile_definitions(snapshots_test PRIVATE "FIXTURES=\"${fixtures}\"")
# Optimising these would take far longer than running them.
target_compile_options(snapshots_test PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

add_executable(freeze EXCLUDE_FROM_ALL freeze.cpp)
brigade_target_defaults(freeze)
target_link_libraries(freeze PRIVATE brigade_scenes)
add_custom_target(rewrite_fixtures COMMAND freeze WORKING_DIRECTORY "${fixtures}")
