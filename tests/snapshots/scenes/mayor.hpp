#pragma once

#include "helpers/dice.hpp"

#include <brigade/world.hpp>

#include <vector>

namespace brigade::test {

/// All that lives in a world, by rising index.
struct Census {
    explicit Census(const World& world);

    std::vector<StationId> stations;
    std::vector<ChainId> chains;
    std::vector<WorkerId> workers;
};

/// Gives random commands of every kind to any world. They follow from the seed and the world alone, so equal worlds
/// get equal commands, on every platform. Some are refused, as a player's are.
class Mayor {
public:
    explicit Mayor(std::uint64_t seed) : dice_(seed) {}

    Command next(const World& world);

    /// So many times: a command, and then a few ticks.
    void govern(World& world, std::uint32_t rounds);

private:
    Command any_edit(const World& world, const Census& all);
    NodeId any_node(const World& world) { return world.node_id(dice_.below(world.indices_used().nodes)); }
    LinkId any_link(const World& world) { return world.link_id(dice_.below(world.indices_used().links)); }
    Position any_position();
    PortDesc any_port();
    std::uint32_t usually_up_to(std::uint32_t most);

    template <class Id>
    Id any(const std::vector<Id>& ids) {
        return ids.empty() ? Id{} : ids[dice_.below(ids.size())];
    }

    Dice dice_;
};

} // namespace brigade::test
