#include "logistics/simulation.hpp"

namespace brigade::detail {

bool Simulation::reserve(const Capacity& wanted) {
    Capacity room = reserved;
    for (const auto thing : counted_things) {
        room.*thing = std::max(room.*thing, wanted.*thing);
    }
    const bool done =
        graph.reserve_nodes(room.nodes) && graph.reserve_links(room.links) && routes.reserve(room.nodes, room.links) &&
        waiters.reserve_chains(room.chains) && waiters.reserve_workers(room.workers) &&
        stations.reserve(room.stations) && exchange.reserve(room) && chains.reserve(room.chains, room.slots) &&
        workers.reserve(room.workers) && jobs.reserve(room.workers) && traffic.reserve(room.workers, room.links);
    if (done) reserved = room;
    return done;
}

void Simulation::mend_after_rewind(Tick was, std::uint32_t nodes_were) {
    exchange.mend_after_rewind(was, elapsed);
    chains.mend_after_rewind(was, elapsed);
    traffic.mend_after_rewind(was, elapsed);
    if (graph.node_count() == nodes_were && !routes.cleared_since()) return;
    routes.clear();
    jobs.want_all_routes();
}

void Simulation::reset() {
    elapsed = requests_last_tick = 0;
    ledger.clear();
    stations.clear();
    exchange.clear();
    chains.clear();
    workers.clear();
    traffic.clear();
}

} // namespace brigade::detail
