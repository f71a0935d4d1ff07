# A C++ project that names no language level: brigade::brigade has to ask for C++20.
cmake_minimum_required(VERSION 3.16)
project(cpp_consumer LANGUAGES CXX)

include(../take_brigade.cmake)

# Game engines load their plugins as shared libraries, so a static Brigade must fit inside one.
add_library(plugin SHARED plugin.cpp)
set_target_properties(plugin PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
target_link_libraries(plugin PRIVATE brigade::brigade)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE plugin)

add_executable(old_standard old_standard.cpp)
set_target_properties(old_standard PROPERTIES CXX_STANDARD 11)
target_compile_definitions(old_standard PRIVATE EXPECTED_STANDARD=201103L)
target_link_libraries(old_standard PRIVATE fbs::crowd)

add_custom_target(run COMMAND game COMMAND old_standard)

if(WITH_SCENARIO)
    add_executable(load_level load_level.cpp)
    target_link_libraries(load_level PRIVATE brigade::scenario)
    add_custom_command(TARGET run POST_BUILD COMMAND load_level "${PROJECT_SOURCE_DIR}/level.toml")
endif()
