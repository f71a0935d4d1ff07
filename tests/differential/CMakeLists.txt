brigade_add_test(differential_test
    SOURCES actions.cpp author.cpp calls.cpp comparison.cpp differential_test.cpp edits.cpp profiles.cpp
            progress.cpp properties.cpp script.cpp shrinking.cpp snapshot_properties.cpp
    LIBRARIES brigade_reference brigade_test_helpers brigade_internals)
