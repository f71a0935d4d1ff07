# Builds Brigade, SHARED or not, inside the project CONSUMER, which takes it in by WAY: subdirectory or fetch.

include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

set(from "${SOURCE}")
if(WAY STREQUAL "fetch")
    # A repository of the files as they are now: they may have uncommitted changes, or come from an archive.
    set(repository "${work}/repository")
    file(COPY "${SOURCE}/CMakeLists.txt" "${SOURCE}/cmake" "${SOURCE}/include" "${SOURCE}/src"
        DESTINATION "${repository}")

    # Inside a git hook these name the user's own repository.
    run(git rev-parse --local-env-vars)
    string(REGEX MATCHALL "[A-Z_]+" names "${output}")
    foreach(name IN LISTS names)
        unset(ENV{${name}})
    endforeach()

    # The user's settings may ask for signatures or run hooks.
    set(ENV{GIT_CONFIG_GLOBAL} "${work}/gitconfig")
    file(WRITE "${work}/gitconfig" "[user]\nname = Test\nemail = test@example.invalid\n")
    run(git -C "${repository}" init)
    run(git -C "${repository}" add .)
    run(git -C "${repository}" commit -m Snapshot)
    run(git -C "${repository}" tag snapshot)
    set(from "file://${repository}")
endif()

# Debug, because inlining can hide a call into the C++ runtime.
consume(${CONSUMER} ${WAY} "-DFROM=${from}" -DBUILD_SHARED_LIBS=${SHARED} -DCMAKE_BUILD_TYPE=Debug
    -DWITH_SCENARIO=${WITH_SCENARIO})

# Brigade adds nothing to its parent's installation.
run("${CMAKE_COMMAND}" --install "${work}/${CONSUMER}-${WAY}" --prefix "${work}/prefix")
if(EXISTS "${work}/prefix")
    message(FATAL_ERROR "Brigade installed files in ${work}/prefix")
endif()

file(REMOVE_RECURSE "${work}")
