#pragma once

#include "logistics/jobs.hpp"
#include "routing/tiles.hpp"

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

    /// What a map of up to this size needs while it is tabled.
    [[nodiscard]] bool reserve_tables(const Capacity& size);
    /// For the resources numbered below this.
    [[nodiscard]] bool reserve_books(std::uint32_t resources) {
        return ledger.reserve(resources) && last_export.reserve(resources);
    }
    [[nodiscard]] bool open_directory();

    void reset();

    /// Brings the wheels and routes in line with state that has just gone back from the tick `was`. A stale entry of
    /// a wheel may name an entity that does not exist yet, so its record is left with no appointment.
    void mend_after_rewind(Tick was);

    /// Runs until `elapsed` is `end`, or stops before a tick for which there is no memory. The router must be up to
    /// date.
    [[nodiscard]] bool run_until(Tick end);

    Memory memory;
    Ruleset ruleset;
    Capacity limits;
    Capacity reserved;
    Tick elapsed = 0;
    std::uint64_t requests_last_tick = 0;
    bool beyond_fbs_0_1 = ruleset != Ruleset::fbs_0_1; ///< It holds something that the 0.1 hash may miss.
    StateFields fields{memory, elapsed, requests_last_tick, beyond_fbs_0_1};
    List<std::uint32_t> links_of_a_node{memory}; ///< For its removal.
    List<Goods> last_export{memory};             ///< What the latest removal returned.

    Graph graph{memory};
    Tiles tiles{memory};
    Router router{memory, graph};
    Ledger ledger{memory};
    Waiters waiters{memory};
    Stations stations{memory, ledger};
    Exchange exchange{memory, ruleset, stations, waiters};
    Chains chains{memory, limits.slots, exchange};
    Workers workers{memory, ruleset, ledger};
    Directory directory{memory, workers, stations, chains};
    Gates gates{memory, graph, waiters};
    Itineraries itineraries{memory, graph, router, workers};
    Traffic traffic{memory, ruleset, graph, router, workers, gates, itineraries, directory};
    Jobs jobs{memory, workers, traffic, stations, exchange, chains, router, directory};

private:
    bool run_tick();
};

} // namespace brigade::detail
