# These run two copies of the example through a POSIX shell.
if(UNIX AND TARGET example_lockstep)
    brigade_add_test(lockstep_tests SOURCES lockstep_test.cpp)
    add_dependencies(lockstep_tests example_lockstep)
    target_compile_definitions(lockstep_tests PRIVATE
        BRIGADE_PROGRAM_FOLDER="$<TARGET_FILE_DIR:example_lockstep>"
        BRIGADE_SCENARIOS="${PROJECT_SOURCE_DIR}/examples/scenarios")
endif()
