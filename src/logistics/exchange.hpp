#pragma once

#include "logistics/stations.hpp"
#include "logistics/waiters.hpp"
#include "support/timing_wheel.hpp"

#include <array>
#include <cstdint>
#include <span>

namespace brigade::detail {

/// Decides whose requests to take and put are granted. Whoever is refused stands in the port's line at no further
/// cost, and the port sleeps until its station has more to give.
class Exchange {
public:
    Exchange(Memory& memory, Ruleset ruleset, Stations& stations, Waiters& waiters);

    [[nodiscard]] bool reserve(const Capacity& capacity);
    void clear();

    void open(std::uint32_t station);
    void close(std::uint32_t station, Tick now);

    /// Forgets the grants that a chain or a hauler has had. Call it before either side first asks.
    void enrol(Requester who);

    /// Adds a request to this tick's.
    void ask(PortIndex port, Requester who) { asks_.push({port, who}); }

    /// Takes back a request of an earlier tick.
    void withdraw(PortIndex port, Requester who);

    /// Serves the lines and then this tick's requests, and returns who got an item or got rid of one.
    std::span<const Requester> serve(Tick now);

    [[nodiscard]] Tick next_busy_tick(Tick now, Tick limit) const { return wheel_.next_busy_tick(now, limit); }

    /// All who stand in some port's line.
    [[nodiscard]] std::uint32_t waiting() const { return waiting_; }
    [[nodiscard]] std::uint32_t waiting_at(PortIndex port) const { return desks_[port.bits].waiting; }

    template <class Visitor>
    void describe(PortIndex port, Visitor& visit) const {
        visit("grants", desks_[port.bits].grants);
        visit("waiting", desks_[port.bits].waiting);
        waiters_.describe(desks_[port.bits].line, visit);
    }
    template <class Visitor>
    void describe(Requester who, Visitor& visit) const {
        visit("rank", rank(who));
    }

private:
    struct Ask {
        PortIndex port;
        Requester who;
    };

    /// A request that has to be sorted among those at its port.
    struct RankedAsk {
        std::uint64_t rank;
        Ask ask;
    };

    struct alignas(cache_line) Desk {
        Line line;
        std::uint32_t waiting = 0;
        Tick wake_at = never;
        std::uint64_t grants = 0; ///< Counted only when grants go by turns.

        // The rest is used within one call of `serve`.
        std::uint64_t last_rank = 0;
        std::uint32_t asked = 0;
        std::uint32_t left_to_grant = 0;
        std::uint32_t next_sorted = none; ///< Where its next request goes in `sorted_`, if they need sorting.
        bool out_of_order = false;
    };

    /// Among requests of one tick, the lower is served first. It is unique at a port.
    [[nodiscard]] std::uint64_t rank(Requester who) const {
        return by_turns_ ? ranks_[who.is_worker()][who.index_and_side()] : who.bits;
    }

    void serve_lines(Tick now);
    void count_asks();
    std::uint32_t allot(Tick now);
    void settle_asks(std::uint32_t to_sort, Tick now);
    void settle(const Ask& ask, Tick now);
    void grant(Desk& desk, Requester who);
    std::uint32_t draw(PortIndex port, std::uint32_t newcomers, Tick now);
    void wake_on_supply(PortIndex port, Tick now);

    Stations& stations_;
    Waiters& waiters_;
    Table<Desk> desks_;
    std::array<Table<std::uint64_t>, 2> ranks_;
    TimingWheel wheel_;
    List<Ask> asks_;
    List<PortIndex> asked_ports_;
    Buffer<RankedAsk> sorted_;
    List<Requester> granted_;
    std::uint32_t waiting_ = 0;
    bool by_turns_; ///< Of equals, whoever was served longest ago goes first.
};

} // namespace brigade::detail
