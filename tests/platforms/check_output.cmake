# Runs PROGRAM with ARGUMENTS in each folder that matches FOLDERS, under EMULATOR if there is one. It must print the
# file EXPECTED each time. With REWRITE, what it prints becomes that file.
cmake_minimum_required(VERSION 3.16)

separate_arguments(ARGUMENTS)
file(GLOB folders "${FOLDERS}")
if(NOT folders)
    message(FATAL_ERROR "No folder matches ${FOLDERS}")
endif()

foreach(folder IN LISTS folders)
    execute_process(COMMAND ${EMULATOR} "${PROGRAM}" ${ARGUMENTS} WORKING_DIRECTORY "${folder}"
        OUTPUT_VARIABLE output RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${output}\n${PROGRAM} ended with ${status} in ${folder}")
    endif()
    if(REWRITE)
        file(WRITE "${EXPECTED}" "${output}")
    endif()

    file(STRINGS "${EXPECTED}" expected LENGTH_MINIMUM 1)
    string(REGEX MATCHALL "[^\r\n]+" lines "${output}")
    if(lines STREQUAL expected)
        message(STATUS "As expected in ${folder}")
        continue()
    endif()
    set(wanted "")
    set(got "")
    while("${got}" STREQUAL "${wanted}")
        list(POP_FRONT expected wanted)
        list(POP_FRONT lines got)
    endwhile()
    message(FATAL_ERROR "In ${folder}, the output differs from ${EXPECTED}.\n  want ${wanted}\n  got  ${got}")
endforeach()
