#include "logistics/stations.hpp"

namespace brigade::detail {

bool Stations::reserve(std::uint32_t capacity) {
    return ids_.reserve(capacity) && records_.reserve(capacity) && tags_.reserve(capacity);
}

std::uint32_t Stations::add(const StationDesc& desc, Tick elapsed) {
    const auto empty_port = [](const PortDesc& port) { return Port{0, port.per_cycle, port.capacity, port.resource}; };
    const std::uint32_t index = ids_.add();
    tags_.edit(index) = desc.tag;
    Station& station = records_.edit(index);
    station = {.busy_until = 0,
               .scheduled = 0,
               .cycle_ticks = desc.cycle_ticks,
               .node = desc.node.index(),
               .references = 0,
               .ports = {empty_port(desc.output), empty_port(desc.input)}};
    for (const Port& port : station.ports) {
        if (port.used()) ledger_.open(port.resource);
    }
    if (Port& output = station.ports[take]; output.used()) {
        output.credit = output.capacity - desc.initial_output;
        ledger_.edit(output.resource).introduced += desc.initial_output;
    }
    station.schedule(elapsed);
    return index;
}

std::array<Goods, 2> Stations::remove(std::uint32_t index, Tick elapsed) {
    const Station& station = records_[index];
    const Station::Backlog backlog = station.backlog(elapsed);
    std::array<Goods, 2> stocks;
    for (const Side side : both_sides) {
        if (!station.ports[side].used()) continue;
        stocks[side] = {station.ports[side].resource, station.stock(side, backlog)};
        Account& account = ledger_.edit(stocks[side].resource);
        account.exported += stocks[side].amount;
        (side == take ? account.introduced : account.consumed) += station.turnover(side, backlog);
    }
    ids_.remove(index);
    return stocks;
}

} // namespace brigade::detail
