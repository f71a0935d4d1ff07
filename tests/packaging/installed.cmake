# Installs the build in BUILT, or else a new one that is SHARED or not, and uses it through find_package.

include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

if(NOT BUILT)
    set(BUILT "${work}/brigade")
    # The build type None has neither optimisation nor debug information, and so compiles fastest.
    configure_and_build("${SOURCE}" "${BUILT}"
        -DBUILD_TESTING=OFF -DBRIGADE_BUILD_EXAMPLES=OFF -DBUILD_SHARED_LIBS=${SHARED} -DCMAKE_BUILD_TYPE=None)
endif()
run("${CMAKE_COMMAND}" --install "${BUILT}" --prefix "${work}/staged")

# It must work without its build folder, and wherever it is moved.
file(REMOVE_RECURSE "${work}/brigade")
set(prefix "${work}/moved prefix")
file(RENAME "${work}/staged" "${prefix}")
set(ENV{CMAKE_PREFIX_PATH} "${prefix}")

expect_output("\"tick\": *90[^0-9]" "${prefix}/bin/brigade" run consumers/cpp/level.toml --ticks 90 --json)

consume(c FinalBuildCrowd)
consume(c brigade)
consume(cpp brigade -DWITH_SCENARIO=ON)

# Whoever wants only the engine needs none of the loader's packages.
configure("${work}/consumers/cpp" "${work}/engine-only" -DWAY=brigade -DSHARED=${SHARED}
    -DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON -DCMAKE_DISABLE_FIND_PACKAGE_tomlplusplus=ON)

file(REMOVE_RECURSE "${work}")
