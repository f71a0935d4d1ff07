#include "logistics/stations.hpp"

namespace brigade::detail {

bool Stations::reserve(std::uint32_t capacity) {
    return ids_.reserve(capacity) && records_.reserve(capacity) && details_.reserve(capacity);
}

std::uint32_t Stations::add(const StationDesc& desc, Tick elapsed) {
    const std::uint32_t index = ids_.add();
    StationDetails& details = details_.edit(index) = {desc.tag, {desc.output.resource, desc.input.resource}, 0, 0};
    Station& station = records_.edit(index) = {};
    station.cycle_ticks = desc.cycle_ticks;
    station.node = desc.node.index();
    for (const Side side : both_sides) {
        const PortDesc& port = side == take ? desc.output : desc.input;
        if (port.resource == no_resource) {
            details.unused_per_cycle = port.per_cycle;
            details.unused_capacity = port.capacity;
        } else {
            station.ports[side].per_cycle = port.per_cycle;
            station.ports[side].capacity = port.capacity;
            ledger_.open(port.resource);
        }
    }
    if (Port& output = station.ports[take]; output.used()) {
        output.credit = output.capacity - desc.initial_output;
        ledger_.edit(desc.output.resource).introduced += desc.initial_output;
        const Tick most = station.ports[put].used() ? 0 : (Station::horizon - elapsed) / desc.cycle_ticks;
        station.schedule(static_cast<std::uint32_t>(std::min<Tick>(output.credit / output.per_cycle, most)), elapsed);
    }
    return index;
}

PortDesc Stations::port_desc(std::uint32_t index, Side side) const {
    const Port& port = records_[index].ports[side];
    if (port.used()) return {resource(index, side), port.per_cycle, port.capacity};
    return {no_resource, details_[index].unused_per_cycle, details_[index].unused_capacity};
}

std::array<Goods, 2> Stations::remove(std::uint32_t index, Tick elapsed) {
    const Station& station = records_[index];
    const Station::Backlog backlog = station.backlog(elapsed);
    std::array<Goods, 2> stocks;
    for (const Side side : both_sides) {
        if (!station.ports[side].used()) continue;
        stocks[side] = {resource(index, side), station.stock(side, backlog)};
        Account& account = ledger_.edit(stocks[side].resource);
        (side == take ? account.introduced : account.consumed) += station.turnover(side, backlog);
    }
    ids_.remove(index);
    return stocks;
}

} // namespace brigade::detail
