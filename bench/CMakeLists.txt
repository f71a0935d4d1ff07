find_package(fmt REQUIRED CONFIG)

add_library(brigade_bench_harness STATIC harness/report.cpp harness/suite.cpp)
brigade_target_defaults(brigade_bench_harness)
target_include_directories(brigade_bench_harness PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(brigade_bench_harness PUBLIC fmt::fmt)

add_executable(brigade_bench harness/main.cpp)
brigade_target_defaults(brigade_bench)
target_link_libraries(brigade_bench PRIVATE brigade_bench_harness)

# brigade_add_suite(name SOURCES file... [LIBRARIES target...])
# Makes the target brigade_bench_<name> and links it into brigade_bench. It is an object library, as a linker would
# drop from an archive the `Suite` that nothing refers to.
function(brigade_add_suite name)
    cmake_parse_arguments(PARSE_ARGV 1 suite "" "" "SOURCES;LIBRARIES")
    add_library(brigade_bench_${name} OBJECT ${suite_SOURCES})
    brigade_target_defaults(brigade_bench_${name})
    target_link_libraries(brigade_bench_${name} PUBLIC brigade_bench_harness ${suite_LIBRARIES})
    target_link_libraries(brigade_bench PRIVATE brigade_bench_${name})
endfunction()

file(GLOB suites CONFIGURE_DEPENDS "*/CMakeLists.txt")
foreach(suite IN LISTS suites)
    get_filename_component(folder "${suite}" DIRECTORY)
    add_subdirectory("${folder}")
endforeach()
