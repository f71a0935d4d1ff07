#pragma once

// The engine's records, told as the rules tell them.

#include "logistics/simulation.hpp"

#include <brigade/readings.hpp>

namespace brigade::detail {

/// Where a worker is, as the rules say it.
struct Whereabouts {
    std::uint32_t node; ///< Where it stands, or where it entered its link.
    std::uint32_t progress_mm;
};

inline Whereabouts whereabouts(const Simulation& sim, const Worker& worker) {
    if (worker.stance != Stance::walking) return {worker.node, 0};
    const Link& link = sim.graph.link(worker.link);
    return {link.other_end(worker.node), worker.progress_mm(link.length_mm, sim.elapsed)};
}

inline Tick worker_waiting_since(const Simulation& sim, std::uint32_t index) {
    return sim.workers[index].stance == Stance::waiting ? sim.waiters.place(Requester::worker(index)).since : never;
}

inline Tick chain_waiting_since(const Simulation& sim, std::uint32_t index, Side side) {
    return sim.chains[index].ends[side] == EndState::waiting ? sim.waiters.place(Requester::chain(index, side)).since
                                                             : never;
}

StationInfo station_info(const Simulation& sim, std::uint32_t index);

/// The part of a resource's totals that the ledger holds.
inline Totals booked(const Simulation& sim, Resource resource) {
    const Account account = sim.ledger.account(resource);
    return {.introduced = account.introduced,
            .cargo = account.cargo,
            .consumed = account.consumed,
            .exported = account.exported};
}

} // namespace brigade::detail
