# It needs nothing but the engine, so that it builds for every platform and for the fuzzer.
add_library(brigade_scenes STATIC hive.cpp mayor.cpp village.cpp)
brigade_target_defaults(brigade_scenes)
target_include_directories(brigade_scenes PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(brigade_scenes PUBLIC brigade_internals)
