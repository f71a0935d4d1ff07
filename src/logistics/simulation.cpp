#include "logistics/simulation.hpp"

namespace brigade::detail {

bool Simulation::reserve(const Capacity& wanted) {
    Capacity room = reserved;
    for (const auto thing : counted_things) {
        room.*thing = std::max(room.*thing, wanted.*thing);
    }
    const bool done =
        graph.reserve_nodes(room.nodes) && graph.reserve_links(room.links) && router.islands.reserve(room.nodes) &&
        waiters.reserve_chains(room.chains) && waiters.reserve_workers(room.workers) &&
        stations.reserve(room.stations) && exchange.reserve(room) && chains.reserve(room.chains, room.slots) &&
        workers.reserve(room.workers) && jobs.reserve(room.workers) && traffic.reserve(room.workers) &&
        gates.reserve(room.links) && itineraries.reserve(room.workers, false) && directory.reserve(room, false);
    if (done) reserved = room;
    return done;
}

bool Simulation::reserve_tables(const Capacity& size) {
    const std::uint32_t links = std::min(size.links, Router::most_tabled_links);
    return router.tables.reserve(std::min(size.nodes, Router::most_tabled_nodes), links) && gates.reserve_lines(links);
}

bool Simulation::open_directory() {
    if (!directory.reserve(reserved, true)) return false;
    directory.open();
    return true;
}

void Simulation::mend_after_rewind(Tick was) {
    exchange.mend_after_rewind(was, elapsed);
    chains.mend_after_rewind(was, elapsed);
    traffic.mend_after_rewind(was, elapsed);
    const std::span<const std::uint32_t> nodes = graph.restored_nodes();
    for (const std::uint32_t node : nodes) router.planner.note_change(node);
    if (!nodes.empty()) router.islands.forget();
    if (!router.tabled || (nodes.empty() && !router.tables.cleared_since())) return;
    router.tables.clear();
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
    directory.note_all();
}

} // namespace brigade::detail
