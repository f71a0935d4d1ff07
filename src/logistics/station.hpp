#pragma once

#include "logistics/requester.hpp"
#include "support/memory.hpp"

#include <brigade/descriptions.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

namespace brigade::detail {

/// One side of a station. All of it is zero if that side is unused.
struct Port {
    /// What no scheduled cycle has claimed yet: stock at an input, room at an output. Every grant adds one.
    std::uint32_t credit;
    std::uint32_t per_cycle;
    std::uint32_t capacity;
    std::uint32_t users;            ///< The chains and haulers who come here.
    std::uint32_t surely_available; ///< Time only adds to what is available, so an old figure is a safe one.

    [[nodiscard]] bool used() const { return per_cycle > 0; }
};

/// A station is never visited to run a cycle. Whenever it has the input and the room for one more, it claims both
/// and puts the cycle at the end of its schedule; all else follows from when that schedule ends.
///
/// `elapsed` is the number of ticks whose station phase has run.
struct alignas(cache_line) Station {
    /// Cycles that would begin this long after the last tick are left off the schedule, so that it cannot wrap.
    static constexpr Tick horizon = 2 * last_tick;

    /// What remains of the schedule at some moment.
    struct Backlog {
        std::uint64_t unstarted;
        std::uint32_t running_for; ///< Ticks until the running cycle ends; 0 if none is running.

        /// The cycles that have yet to add to what this side can grant.
        [[nodiscard]] std::uint64_t owed_to(Side side) const {
            return unstarted + ((side == take) & (running_for > 0));
        }
    };

    Tick busy_until;
    std::uint64_t scheduled; ///< Cycles, the finished ones included.
    std::uint32_t cycle_ticks;
    std::uint32_t node;
    std::array<Port, 2> ports;
    [[nodiscard]] std::uint32_t users() const { return ports[take].users + ports[put].users; }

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
        return side == take ? available(take, backlog) : ports[put].capacity - available(put, backlog);
    }

    /// All that it has made (at `take`) or used up (at `put`).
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

    /// Moves one item on the tick `now`. The credits did not cover a cycle before, so they now cover at most one.
    /// Returns whether that will give the other side more to grant.
    bool grant(Side side, Tick now) {
        --ports[side].surely_available;
        if (++ports[side].credit < ports[side].per_cycle) return false;
        if (ports[1 - side].credit < ports[1 - side].per_cycle || busy_until >= horizon) return false;
        schedule(1, now + 1);
        return ports[1 - side].used();
    }

    void schedule(std::uint32_t cycles, Tick elapsed) {
        busy_until = std::max(busy_until, elapsed) + std::uint64_t{cycles} * cycle_ticks;
        scheduled += cycles;
        for (Port& port : ports) port.credit -= cycles * port.per_cycle;
    }
};

/// The rest of a station, which no grant looks at.
struct StationDetails {
    std::uint64_t tag;
    std::array<Resource, 2> resources;
    /// The numbers given for a side that is unused. They mean nothing, but the 0.1 hash shows them.
    std::uint32_t unused_per_cycle, unused_capacity;
};

} // namespace brigade::detail
