#include "logistics/exchange.hpp"

namespace brigade::detail {

Exchange::Exchange(Memory& memory, Ruleset ruleset, Stations& stations, Waiters& waiters)
    : stations_(stations), waiters_(waiters), desks_(memory),
      ranks_{Table<std::uint64_t>(memory), Table<std::uint64_t>(memory)}, log_(memory), granted_(memory),
      disordered_(memory), sorted_(memory), by_turns_(ruleset == Ruleset::standard), fields_(memory, waiting_),
      wheel_(memory) {}

bool Exchange::reserve(const Capacity& capacity) {
    const std::uint32_t ports = 2 * capacity.stations;
    const std::uint32_t requests = 2 * capacity.chains + capacity.workers;
    if (by_turns_ && !(ranks_[0].reserve(2 * std::uint64_t{capacity.chains}) &&
                       ranks_[1].reserve(2 * std::uint64_t{capacity.workers})))
        return false;
    return desks_.reserve(ports) && wheel_.reserve(ports) && disordered_.reserve(ports) &&
           log_.reserve_scratch(requests) && granted_.reserve(requests) && sorted_.reserve(requests);
}

void Exchange::clear() {
    for (std::uint32_t station = 0; station < stations_.ids().high_mark(); ++station) open(station);
    wheel_.clear();
    waiting_ = 0;
}

void Exchange::mend_after_rewind(Tick was, Tick now) {
    const std::uint32_t ports = 2 * stations_.ids().high_mark();
    const std::span<const std::uint32_t> restored = desks_.changed(history_watcher);
    for (const std::uint32_t port : restored) {
        if (port >= ports) desks_.edit(port) = {};
    }
    wheel_.rewind(restored, ports, was, now, [&](std::uint32_t port) { return desks_[port].wake_at; });
}

void Exchange::open(std::uint32_t station) {
    for (const Side side : both_sides) desks_.edit(PortIndex{station, side}.number()) = {};
}

void Exchange::close(std::uint32_t station, Tick now) {
    for (const Side side : both_sides) {
        Desk& desk = desks_.edit(PortIndex{station, side}.number());
        assert(desk.waiting == 0);
        if (std::exchange(desk.wake_at, never) == never) continue;
        wheel_.cancel(2 * stations_.ids().high_mark(), now, [&](std::uint32_t port) { return desks_[port].wake_at; });
    }
}

void Exchange::withdraw(PortIndex port, Requester who) {
    Desk& desk = desks_.edit(port.number());
    waiters_.leave(desk.line, who);
    --desk.waiting;
    --waiting_;
}

void Exchange::serve_lines(Tick now) {
    granted_.clear();
    const auto due = wheel_.take(now, [&](std::uint32_t port) { return desks_[port].wake_at; });
    for (const std::uint32_t port : due) {
        prefetch(&stations_[PortIndex::from_number(port).station]);
        if (const Requester head = desks_[port].line.head; head.exists()) prefetch(&waiters_.place(head));
    }
    for (const std::uint32_t port : due) {
        if (desks_[port].wake_at == now) serve_line(PortIndex::from_number(port), now);
    }
}

/// A port wakes when one cycle has just added to the nothing that it had.
inline void Exchange::serve_line(PortIndex port, Tick now) {
    Desk& desk = desks_.edit(port.number());
    Station& station = stations_.edit(port.station);
    Port& supply = station.ports[port.side];
    supply.surely_available = supply.per_cycle;
    const std::uint32_t served = std::min(desk.waiting, supply.per_cycle);
    desk.waiting -= served;
    waiting_ -= served;
    for (std::uint32_t left = served; left > 0; --left) {
        const Requester who = waiters_.pop(desk.line);
        grant(station, port, who, now);
        granted_.push(who);
    }
    const Tick next_cycle = now + station.cycle_ticks;
    desk.wake_at = desk.waiting > 0 && station.busy_until > next_cycle ? next_cycle : never;
    if (desk.wake_at != never) wheel_.file(port.number(), next_cycle, now);
}

/// More cycles never move those already scheduled, so an appointment that stands is still right.
void Exchange::wake_on_supply(PortIndex port, Tick now) {
    if (desks_[port.number()].waiting == 0 || desks_[port.number()].wake_at != never) return;
    const Tick supply = stations_[port.station].next_supply(port.side, now);
    if (supply == never) return;
    desks_.edit(port.number()).wake_at = supply;
    wheel_.file(port.number(), supply, now);
}

/// Hands this tick's grants at a port to its best-ranked newcomers, and lines up the rest in order. The station does
/// not care who got them.
void Exchange::reorder(PortIndex port, Tick now) {
    Desk& desk = desks_.edit(port.number());
    desk.disordered = false;
    const auto logged = [&](std::uint64_t number) -> const Request& {
        return log_[static_cast<std::size_t>(number - logged_before_)];
    };
    const bool all_granted = logged(desk.last_request).outcome != refused;
    if (all_granted && !by_turns_) return;
    const auto for_each_request = [&](auto visit) {
        for (std::uint64_t number = desk.last_request; number >= logged_before_;) {
            const Request& request = logged(number);
            visit(request);
            number = request.previous;
        }
    };

    if (all_granted) {
        // Those who were served together mostly come back together. Then their ranks have no gaps, and need no sorting.
        std::uint64_t lowest = largest_u64, highest = 0, count = 0;
        for_each_request([&](const Request& request) {
            lowest = std::min(lowest, request.rank);
            highest = std::max(highest, request.rank);
            ++count;
        });
        if (highest - lowest < count) {
            const std::uint64_t rise = rank_before_first_grant + desk.grants - highest;
            for_each_request([&](const Request& request) { edit_rank(request.who) = request.rank + rise; });
            return;
        }
    }

    sorted_.clear();
    std::size_t granted = 0;
    for_each_request([&](const Request& request) {
        sorted_.push(request);
        request.outcome == refused ? waiters_.leave(desk.line, request.who) : void(++granted);
    });
    std::ranges::sort(sorted_, {}, &Request::rank);

    if (by_turns_) desk.grants -= granted;
    for (const Request& request : std::span(sorted_).first(granted)) count_turn(port, request.who);
    if (all_granted) return;
    const Request* next = sorted_.begin();
    for_each_request([&](const Request& request) {
        if (request.outcome != refused) granted_.begin()[request.outcome] = (next++)->who;
    });
    for (; next != sorted_.end(); ++next) {
        waiters_.join(desk.line, next->who, now);
        if (by_turns_) edit_rank(next->who) = next->rank;
    }
}

} // namespace brigade::detail
