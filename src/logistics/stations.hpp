#pragma once

#include "logistics/ledger.hpp"
#include "logistics/station.hpp"
#include "support/id_pool.hpp"

#include <brigade/readings.hpp>

#include <array>
#include <cstdint>

namespace brigade::detail {

/// Every station, and its share of the books.
class Stations {
public:
    Stations(Memory& memory, Ledger& ledger) : ids_(memory, 3), records_(memory), tags_(memory), ledger_(ledger) {}

    [[nodiscard]] bool reserve(std::uint32_t capacity);
    void clear() { ids_.clear(); }

    std::uint32_t add(const StationDesc& desc, Tick elapsed);

    /// Books its stocks as exported, and returns them by side.
    std::array<Goods, 2> remove(std::uint32_t index, Tick elapsed);

    [[nodiscard]] const IdPool& ids() const { return ids_; }
    [[nodiscard]] std::uint64_t tag(std::uint32_t index) const { return tags_[index]; }
    const Station& operator[](std::uint32_t index) const { return records_[index]; }
    Station& edit(std::uint32_t index) { return records_.edit(index); }

    /// Adds what the living stations hold, have made and have used up to `*totals_of(resource)`, unless that is null.
    template <class TotalsOf>
    void add_to_totals(Tick elapsed, TotalsOf totals_of) const {
        ids_.for_each_alive([&](std::uint32_t index) {
            const Station& station = records_[index];
            for (const Side side : both_sides) {
                Totals* totals = station.ports[side].used() ? totals_of(station.ports[side].resource) : nullptr;
                if (totals == nullptr) continue;
                const Station::Backlog backlog = station.backlog(elapsed);
                totals->station += station.stock(side, backlog);
                (side == take ? totals->introduced : totals->consumed) += station.turnover(side, backlog);
            }
        });
    }

    template <class Visitor>
    void describe(std::uint32_t index, Visitor& visit) const {
        const Station& station = records_[index];
        visit("busy_until", station.busy_until);
        visit("scheduled", station.scheduled);
        visit("cycle_ticks", station.cycle_ticks);
        visit("node", station.node);
        visit("references", station.references);
        visit("tag", tags_[index]);
        for (const Port& port : station.ports) {
            visit("credit", port.credit);
            visit("per_cycle", port.per_cycle);
            visit("capacity", port.capacity);
            visit("resource", port.resource);
        }
    }

private:
    IdPool ids_;
    Table<Station> records_;
    Table<std::uint64_t> tags_;
    Ledger& ledger_;
};

} // namespace brigade::detail
