if(NOT TARGET brigade_reference)
    add_subdirectory("${PROJECT_SOURCE_DIR}/tests/reference" reference)
endif()
brigade_add_c_interface(brigade_standard_c "${CMAKE_CURRENT_SOURCE_DIR}/standard" brigade_internals)

brigade_add_suite(engine SOURCES scaling.cpp speed.cpp suite.cpp LIBRARIES brigade::brigade)

# Each subject is a program of its own, so that its peak memory is its own.
function(add_workloads subject library)
    add_executable(workloads_${subject} workloads.c)
    brigade_target_defaults(workloads_${subject})
    target_link_libraries(workloads_${subject} PRIVATE ${library})
    add_dependencies(brigade_bench workloads_${subject})
    string(TOUPPER "WORKLOADS_${subject}" macro)
    target_compile_definitions(brigade_bench_engine PRIVATE "${macro}=\"$<TARGET_FILE:workloads_${subject}>\"")
endfunction()

add_workloads(engine fbs::crowd)
add_workloads(standard brigade_standard_c)
add_workloads(reference brigade_reference_c)
