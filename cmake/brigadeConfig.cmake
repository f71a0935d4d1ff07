# find_package(brigade) gives brigade::brigade, fbs::crowd and, if it was built, brigade::scenario.
# None of them needs another package.
include("${CMAKE_CURRENT_LIST_DIR}/brigadeTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/fbsTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/brigadeScenarioTargets.cmake" OPTIONAL)

foreach(brigade_component IN LISTS brigade_FIND_COMPONENTS)
    if(TARGET brigade::${brigade_component})
        set(brigade_${brigade_component}_FOUND TRUE)
    elseif(brigade_FIND_REQUIRED_${brigade_component})
        set(brigade_FOUND FALSE)
        set(brigade_NOT_FOUND_MESSAGE "This installation of Brigade has no brigade::${brigade_component}.")
    endif()
endforeach()
unset(brigade_component)
