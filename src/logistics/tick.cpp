#include "logistics/simulation.hpp"

namespace brigade::detail {

/// The phases of docs/rules.md. Stations have none here: their cycles follow from their schedules. Grants need not wait
/// for their phase, because whatever follows from one begins on the next tick.
BRIGADE_FLATTEN bool Simulation::run_tick() {
    if (!traffic.prepare(elapsed)) return false;
    const Tick now = elapsed++;

    chains.follow_staff_changes(now);

    std::uint64_t requests = exchange.waiting();
    exchange.serve_lines(now);
    requests += chains.ask(now);
    requests += jobs.on_arrivals(traffic.advance(now), now);

    for (const Requester who : exchange.settle(now)) {
        who.is_worker() ? jobs.on_grant(who.index(), who.side(), now) : chains.on_grant(who.index(), who.side(), now);
    }

    requests += traffic.admit(now);
    requests_last_tick = requests;
    return true;
}

bool Simulation::run_until(Tick end) {
    while (elapsed < end) {
        if (!run_tick()) return false;
        if (elapsed == end) break;
        const Tick busy =
            exchange.next_busy_tick(elapsed, traffic.next_busy_tick(elapsed, chains.next_busy_tick(elapsed, end)));
        // On a quiet tick, only those who already stand in a port's line ask.
        if (std::exchange(elapsed, busy) < busy) requests_last_tick = exchange.waiting();
    }
    return true;
}

} // namespace brigade::detail
