#include "logistics/simulation.hpp"

namespace brigade::detail {

/// The phases of docs/rules.md. Stations have none here: their cycles follow from their schedules.
void Simulation::run_tick() {
    const Tick now = elapsed++;

    chains.follow_staff_changes(now);
    chains.ask(now);

    for (const std::uint32_t worker : traffic.advance(now)) jobs.on_arrival(worker);

    const std::span<const Requester> granted = exchange.serve(now);
    for (const Requester who : granted) {
        if (who.is_worker()) {
            jobs.on_grant(who.index(), who.side(), now);
        } else {
            chains.on_grant(who.index(), who.side(), now);
        }
    }

    const std::uint32_t link_requests = traffic.admit(now);

    requests_last_tick = granted.size() + exchange.waiting() + link_requests;
}

void Simulation::run_until(Tick end) {
    while (elapsed < end) {
        run_tick();
        if (elapsed == end) return;
        elapsed =
            exchange.next_busy_tick(elapsed, traffic.next_busy_tick(elapsed, chains.next_busy_tick(elapsed, end)));
        // On a quiet tick, only those who already stand in a port's line ask.
        requests_last_tick = exchange.waiting();
    }
}

} // namespace brigade::detail
