#pragma once

#include "logistics/requester.hpp"
#include "support/memory.hpp"

#include <brigade/descriptions.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

namespace brigade::detail {

struct Port {
    /// What no scheduled cycle has claimed yet: stock at an input, room at an output. Every grant adds to it.
    std::uint32_t credit;
    std::uint32_t per_cycle;
    std::uint32_t capacity;
    Resource resource;

    [[nodiscard]] bool used() const { return resource != no_resource; }
};

/// A station is never visited to run a cycle. Whenever it has the input and the room for more cycles, it claims both
/// and puts them on its schedule, back to back; all else follows from when that schedule ends.
///
/// `elapsed` is the number of ticks whose station phase has run.
struct alignas(cache_line) Station {
    /// What remains of the schedule at some moment.
    struct Backlog {
        std::uint64_t unstarted;
        std::uint32_t running_for; ///< Ticks until the running cycle ends; 0 if none is running.

        [[nodiscard]] std::uint64_t unfinished() const { return unstarted + (running_for > 0); }

        /// The cycles that have yet to add to what this side can grant.
        [[nodiscard]] std::uint64_t owed_to(Side side) const { return unstarted + (side == take && running_for > 0); }
    };

    Tick busy_until;
    std::uint64_t scheduled; ///< Cycles, the finished ones included.
    std::uint32_t cycle_ticks;
    std::uint32_t node;
    std::uint32_t references; ///< Chain ends, pickups and dropoffs.
    std::array<Port, 2> ports;

    [[nodiscard]] Backlog backlog(Tick elapsed) const {
        const Tick ticks = std::max(busy_until, elapsed) - elapsed;
        return {ticks / cycle_ticks, static_cast<std::uint32_t>(ticks % cycle_ticks)};
    }

    /// How many requests this side could grant: the stock of an output, the room of an input.
    [[nodiscard]] std::uint32_t available(Side side, const Backlog& backlog) const {
        const Port& port = ports[side];
        return port.capacity - port.credit - static_cast<std::uint32_t>(backlog.owed_to(side)) * port.per_cycle;
    }

    [[nodiscard]] std::uint32_t stock(Side side, const Backlog& backlog) const {
        if (!ports[side].used()) return 0;
        return side == take ? available(take, backlog) : ports[put].capacity - available(put, backlog);
    }

    /// All that it has made (at `take`) or used up (at `put`). The side must be used.
    [[nodiscard]] std::uint64_t turnover(Side side, const Backlog& backlog) const {
        return (scheduled - backlog.owed_to(side)) * ports[side].per_cycle;
    }

    /// The first tick after `now` on which this side will have more to grant, as the schedule stands.
    [[nodiscard]] Tick next_supply(Side side, Tick now) const {
        const Backlog ahead = backlog(now + 1);
        if (ahead.owed_to(side) == 0) return never;
        if (side == put) return now + 1 + ahead.running_for;
        return now + (ahead.running_for > 0 ? ahead.running_for : cycle_ticks);
    }

    /// Schedules every cycle that the credits allow.
    void schedule(Tick elapsed) {
        std::uint64_t cycles = none;
        for (const Port& port : ports) {
            if (port.used()) cycles = std::min<std::uint64_t>(cycles, port.credit / port.per_cycle);
        }
        // Cycles that would begin long after the last tick are left off, which keeps the sum below from wrapping.
        const Tick start = std::max(busy_until, elapsed);
        if (const Tick room = 2 * last_tick - start; cycles * cycle_ticks > room) cycles = room / cycle_ticks;
        busy_until = start + cycles * cycle_ticks;
        scheduled += cycles;
        for (Port& port : ports) port.credit -= port.used() ? static_cast<std::uint32_t>(cycles) * port.per_cycle : 0;
    }
};

} // namespace brigade::detail
