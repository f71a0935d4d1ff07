# Each test builds and runs the projects in c/ and cpp/ in a temporary folder, as a user of Brigade would.

set(BRIGADE_PACKAGING_CMAKE "${CMAKE_COMMAND}" CACHE FILEPATH "The cmake that the packaging tests run, to try an old one")

# What the tests' builds inherit from this one.
set(inherited "")
foreach(name IN ITEMS
        CMAKE_MAKE_PROGRAM CMAKE_C_COMPILER CMAKE_CXX_COMPILER CMAKE_C_COMPILER_LAUNCHER CMAKE_CXX_COMPILER_LAUNCHER
        CMAKE_C_FLAGS CMAKE_CXX_FLAGS CMAKE_EXE_LINKER_FLAGS CMAKE_SHARED_LINKER_FLAGS CMAKE_PREFIX_PATH
        BRIGADE_WARNINGS_AS_ERRORS)
    if(${name})
        string(APPEND inherited "set(${name} [[${${name}}]] CACHE STRING \"\")\n")
    endif()
endforeach()
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/inherited.cmake" "${inherited}")

# Further arguments are NAME=value settings for the script.
function(add_packaging_test name script)
    list(TRANSFORM ARGN PREPEND -D OUTPUT_VARIABLE settings)
    add_test(NAME packaging.${name} COMMAND "${BRIGADE_PACKAGING_CMAKE}"
        "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DGENERATOR=${CMAKE_GENERATOR}"
        "-DINHERITED=${CMAKE_CURRENT_BINARY_DIR}/inherited.cmake" ${settings}
        -P "${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake")
    # The cost starts these before the many short tests.
    set_tests_properties(packaging.${name} PROPERTIES LABELS packaging COST 100)
endfunction()

# Compiling takes nearly all of the time. So this build is installed as it is, and only the other linkage is built.
if(BRIGADE_INSTALL AND TARGET brigade_cli)
    if(BUILD_SHARED_LIBS)
        add_packaging_test(installed_static installed SHARED=OFF)
        add_packaging_test(installed_shared installed SHARED=ON "BUILT=${PROJECT_BINARY_DIR}")
    else()
        add_packaging_test(installed_shared installed SHARED=ON)
        add_packaging_test(installed_static installed SHARED=OFF "BUILT=${PROJECT_BINARY_DIR}")
    endif()
    add_packaging_test(plain_build_is_optimised default_build_type)
endif()

# Any two of way, language and linkage meet once.
add_packaging_test(subdirectory_c_static nested WAY=subdirectory CONSUMER=c SHARED=OFF)
add_packaging_test(subdirectory_cpp_shared nested WAY=subdirectory CONSUMER=cpp SHARED=ON)
add_packaging_test(fetch_c_shared nested WAY=fetch CONSUMER=c SHARED=ON)
add_packaging_test(fetch_cpp_static nested WAY=fetch CONSUMER=cpp SHARED=OFF)
if(TARGET brigade::scenario)
    add_packaging_test(subdirectory_with_loader nested WAY=subdirectory CONSUMER=cpp SHARED=OFF WITH_SCENARIO=ON)
endif()

# Never built: it gives clang-tidy the compile commands of the consumers.
add_library(packaging_consumers OBJECT EXCLUDE_FROM_ALL
    c/main.c c/saving.c cpp/main.cpp cpp/old_standard.cpp cpp/plugin.cpp)
target_link_libraries(packaging_consumers PRIVATE brigade::brigade)
if(TARGET brigade::scenario)
    target_sources(packaging_consumers PRIVATE cpp/load_level.cpp)
    target_link_libraries(packaging_consumers PRIVATE brigade::scenario)
endif()
