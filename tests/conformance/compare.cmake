# Runs the program TRACE in MODE (observed, blind or single), and holds its lines against expected.txt.
cmake_minimum_required(VERSION 3.16)

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/expected.txt" expected)
list(GET expected -1 last_line)
string(REGEX MATCH "[0-9]+" last_case "${last_line}")

if(MODE STREQUAL "blind")
    list(FILTER expected INCLUDE REGEX "^case [0-9]+\\.8 ")
endif()
if(NOT MODE STREQUAL "observed")
    set(flag --${MODE})
endif()

execute_process(COMMAND "${TRACE}" 1 ${last_case} ${flag} OUTPUT_VARIABLE output RESULT_VARIABLE status)
string(REGEX MATCHALL "[^\r\n]+" lines "${output}")

foreach(wanted IN LISTS expected)
    set(got "(nothing)")
    if(lines)
        list(POP_FRONT lines got)
    endif()
    if(NOT got STREQUAL wanted)
        string(REGEX MATCH "[0-9]+" case "${wanted}")
        message(FATAL_ERROR "Case ${case} differs.\n  want ${wanted}\n  got  ${got}\n"
                            "Compare the output of trace_engine and trace_reference for: ${case} ${case} --verbose")
    endif()
endforeach()
if(lines OR NOT status EQUAL 0)
    message(FATAL_ERROR "${TRACE} ended with status ${status}, after printing: ${lines}")
endif()
