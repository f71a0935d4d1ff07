set(BRIGADE_SOURCES
    c/crowd.cpp
    logistics/chain_anchoring.cpp
    logistics/chains.cpp
    logistics/exchange.cpp
    logistics/jobs.cpp
    logistics/simulation.cpp
    logistics/stations.cpp
    logistics/tick.cpp
    logistics/traffic.cpp
    logistics/workers.cpp
    routing/graph.cpp
    routing/routes.cpp
    routing/search.cpp
    support/memory.cpp
    support/range_pool.cpp
    support/status.cpp
    support/timing_wheel.cpp
    world/checksum.cpp
    world/fbs_hash.cpp
    world/map.cpp
    world/orders.cpp
    world/population.cpp
    world/readings.cpp
    world/world.cpp)
list(TRANSFORM BRIGADE_SOURCES PREPEND "${CMAKE_CURRENT_LIST_DIR}/")
include("${CMAKE_CURRENT_LIST_DIR}/fsm/sources.cmake" OPTIONAL)
