#pragma once

#include <brigade/world.hpp>

#include <array>

namespace brigade::test {

/// A small world with some of everything. Haulers queue for the bridge and wait at the forest, and a staffed chain
/// takes planks from the sawmill to a site that cannot keep up.
///
///     wood === bridge (one at a time) === bank --- yard
///       \------------- a long way round -----------/
struct Village {
    static constexpr Resource log{0}, plank{1};

    /// It is founded at `first_tick`, and nobody has moved yet.
    explicit Village(const WorldDesc& desc = {}, Tick first_tick = 0);

    World world;
    NodeId wood, bank, yard;
    LinkId bridge;
    StationId forest, sawmill, site;
    ChainId chain;
    std::array<WorkerId, 4> haulers;
    std::array<WorkerId, 3> staff;
    WorkerId idler;
};

/// One that has run for long enough to have goods, queues and walkers everywhere.
Village busy_village(const WorldDesc& desc = {});

/// A busy one that has moved onto 4 by 3 tiles, and been edited since. It has a worker who is blocked, routes over
/// links that are gone, free numbers, a one-way link and a bent chain.
World edited_village(const WorldDesc& desc = {}, Tick first_tick = 0);

} // namespace brigade::test
