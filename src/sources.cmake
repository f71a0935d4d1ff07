set(BRIGADE_SOURCES
    routing/graph.cpp
    routing/routes.cpp
    routing/search.cpp
    support/memory.cpp
    support/range_pool.cpp
    support/status.cpp
    support/timing_wheel.cpp)
list(TRANSFORM BRIGADE_SOURCES PREPEND "${CMAKE_CURRENT_LIST_DIR}/")
