#include "logistics/simulation.hpp"
#include "support/digest.hpp"

#include <brigade/world.hpp>

namespace brigade {
namespace {

using detail::Requester;

/// Calls `visit(name, value)` for everything that decides the future. Wheels, routes and counts follow from it.
template <class Visitor>
void describe(const detail::Simulation& sim, Visitor& visit) {
    visit("ruleset", sim.ruleset);
    for (const auto thing : detail::counted_things) visit("limit", sim.limits.*thing);
    visit("tick", sim.elapsed);
    sim.ledger.describe(visit);

    sim.graph.describe(visit);
    for (std::uint32_t link = 0; link < sim.graph.link_count(); ++link) sim.traffic.describe(link, visit);

    sim.stations.ids().describe(visit);
    sim.stations.ids().for_each_alive([&](std::uint32_t index) {
        sim.stations.describe(index, visit);
        for (const auto side : detail::both_sides) sim.exchange.describe(detail::PortIndex{index, side}, visit);
    });

    sim.chains.ids().describe(visit);
    sim.chains.ids().for_each_alive([&](std::uint32_t index) {
        sim.chains.describe(index, visit);
        for (const auto side : detail::both_sides) sim.exchange.describe(Requester::chain(index, side), visit);
    });

    sim.workers.ids().describe(visit);
    sim.workers.ids().for_each_alive([&](std::uint32_t index) {
        sim.workers.describe(index, visit);
        if (sim.workers[index].intent != Intent::haul) return;
        for (const auto side : detail::both_sides) sim.exchange.describe(Requester::worker(index, side), visit);
    });
}

struct Summer {
    detail::Digest digest;

    template <class Value>
    void operator()(const char* /*name*/, Value value) {
        digest.add(static_cast<std::uint64_t>(value));
    }
    void operator()(const char* name, Position position) {
        for (const std::int32_t axis : {position.x, position.y, position.z}) (*this)(name, axis);
    }
};

} // namespace

std::uint64_t World::checksum() const {
    Summer summer;
    describe(*simulation_, summer);
    return summer.digest.value();
}

} // namespace brigade
