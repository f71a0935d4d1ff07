# find_package(FinalBuildCrowd 0.1) gives fbs::crowd, as implemented by Brigade.
include("${CMAKE_CURRENT_LIST_DIR}/../brigade/brigadeTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../brigade/fbsTargets.cmake")
