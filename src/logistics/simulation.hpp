#pragma once

#include "logistics/jobs.hpp"

#include <brigade/descriptions.hpp>

#include <array>
#include <cstdint>

namespace brigade {
class World;
}

namespace brigade::detail {

inline constexpr std::array counted_things{&Capacity::workers, &Capacity::chains, &Capacity::stations,
                                           &Capacity::slots,   &Capacity::nodes,  &Capacity::links};

/// All the parts of one world. Each part refers only to parts above it here.
struct Simulation {
    Simulation(const Memory& from, const WorldDesc& desc) : memory(from), ruleset(desc.ruleset), limits(desc.limits) {}

    static const Simulation& of(const World& world);

    /// Makes room for at least this many of each thing. On failure the world is as it was.
    [[nodiscard]] bool reserve(const Capacity& wanted);

    /// Makes room for `needed` of one thing, and for more of it so that adding one at a time stays cheap.
    [[nodiscard]] bool grow(std::uint32_t Capacity::* thing, std::uint32_t needed) {
        if (needed <= reserved.*thing) return true;
        Capacity wanted;
        wanted.*thing = grown(needed, limits.*thing);
        return reserve(wanted);
    }

    void reset();

    /// Brings the wheels and routes in line with state that has just gone back from the tick `was`. A stale entry of
    /// a wheel may name an entity that does not exist yet, so its record is left with no appointment.
    void mend_after_rewind(Tick was, std::uint32_t nodes_were);

    /// Runs until `elapsed` is `end`. The routes must be up to date.
    void run_until(Tick end);

    Memory memory;
    Ruleset ruleset;
    Capacity limits;
    Capacity reserved;
    Tick elapsed = 0;
    std::uint64_t requests_last_tick = 0;
    bool beyond_fbs_0_1 = ruleset != Ruleset::fbs_0_1; ///< It holds something that the 0.1 hash may miss.
    StateFields fields{memory, elapsed, requests_last_tick, beyond_fbs_0_1};
    std::array<Goods, 2> last_export; ///< What the latest removal returned.

    Graph graph{memory};
    Routes routes{memory, graph};
    Ledger ledger{memory};
    Waiters waiters{memory};
    Stations stations{memory, ledger};
    Exchange exchange{memory, ruleset, stations, waiters};
    Chains chains{memory, limits.slots, exchange};
    Workers workers{memory, ruleset, ledger};
    Traffic traffic{memory, ruleset, graph, routes, workers, waiters};
    Jobs jobs{memory, workers, traffic, stations, exchange, chains, routes};

private:
    void run_tick();
};

} // namespace brigade::detail
