list(APPEND BRIGADE_SOURCES
    "${CMAKE_CURRENT_LIST_DIR}/../planner.cpp"
    "${CMAKE_CURRENT_LIST_DIR}/plain_search.cpp")
