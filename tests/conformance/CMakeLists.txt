# expected.txt is what trace.c printed when it was linked to fbs-crowd 0.1.0. Never make it anew from Brigade.

function(add_conformance_tests subject library)
    add_executable(trace_${subject} trace.c)
    brigade_target_defaults(trace_${subject})
    target_link_libraries(trace_${subject} PRIVATE ${library} $<$<BOOL:${UNIX}>:m>)
    foreach(mode IN LISTS ARGN)
        add_test(NAME conformance.${subject}.${mode} COMMAND "${CMAKE_COMMAND}"
            "-DTRACE=$<TARGET_FILE:trace_${subject}>" -DMODE=${mode} -P "${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake")
        set_tests_properties(conformance.${subject}.${mode} PROPERTIES COST 20)
    endforeach()
endfunction()

add_conformance_tests(engine fbs::crowd observed blind single)
add_conformance_tests(reference brigade_reference_c observed)
