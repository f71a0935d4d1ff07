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
    Stations(Memory& memory, Ledger& ledger) : ids_(memory, 3), records_(memory), details_(memory), ledger_(ledger) {}

    [[nodiscard]] bool reserve(std::uint32_t capacity);
    void clear() { ids_.clear(); }

    std::uint32_t add(const StationDesc& desc, Tick elapsed);

    /// Books what it has made and used up, and returns its stocks by side.
    std::array<Goods, 2> remove(std::uint32_t index, Tick elapsed);

    [[nodiscard]] const IdPool& ids() const { return ids_; }
    [[nodiscard]] const StationDetails& details(std::uint32_t index) const { return details_[index]; }
    [[nodiscard]] Resource resource(std::uint32_t index, Side side) const { return details_[index].resources[side]; }
    [[nodiscard]] PortDesc port_desc(std::uint32_t index, Side side) const;
    const Station& operator[](std::uint32_t index) const { return records_[index]; }
    Station& edit(std::uint32_t index) { return records_.edit(index); }

private:
    friend struct Description;
    friend class Restorer;

    IdPool ids_;
    Table<Station> records_;
    Table<StationDetails> details_;
    Ledger& ledger_;
};

} // namespace brigade::detail
