// Reading a save, and restoring its stations and books.

#include "snapshot/restorer.hpp"

#include "logistics/books.hpp"
#include "snapshot/entities.hpp"

namespace brigade::detail {

template <class Kind>
BRIGADE_FLATTEN Status Restorer::read() {
    Reader reader = reader_;
    for (std::uint32_t index = 0, count = Kind::count(sim_); index < count && reader.ok(); ++index) {
        Kind::describe(sim_, index, reader);
    }
    reader_ = reader;
    if (reader.fault() == Reader::Fault::no_memory) return out_of_memory;
    return reader.ok() ? Status{} : damaged("the save is damaged: a number in it cannot be read");
}

Status Restorer::run() {
    Status status;
    const auto then = [&](auto step) {
        if (status) status = (this->*step)();
    };
    Description::Singles::for_each([&]<class Kind>(Kind) { then(&Restorer::read<Kind>); });
    then(&Restorer::make_room);
    Description::Entities::for_each([&]<class Kind>(Kind) {
        then(&Restorer::read<Kind>);
        if constexpr (std::same_as<Kind, Description::Links>) then(&Restorer::restore_graph);
        if constexpr (std::same_as<Kind, Description::TileRows>) then(&Restorer::check_tiles);
        if constexpr (std::same_as<Kind, Description::Bends>) then(&Restorer::check_bends);
        if constexpr (std::same_as<Kind, Description::RoutesAhead>) then(&Restorer::check_routes);
        if constexpr (std::same_as<Kind, Description::Stations>) then(&Restorer::restore_stations);
        if constexpr (std::same_as<Kind, Description::Chains>) then(&Restorer::restore_chains);
        if constexpr (std::same_as<Kind, Description::Items>) then(&Restorer::restore_items);
        if constexpr (std::same_as<Kind, Description::Workers>) then(&Restorer::restore_workers);
    });
    then(&Restorer::restore_port_lines);
    then(&Restorer::restore_link_lines);
    if (status && not_yet_in_line_ > 0)
        return damaged("the save is damaged: {} who wait are in no line", not_yet_in_line_);
    then(&Restorer::check_books);
    if (status && !reader_.rest().empty())
        return damaged("the save is damaged: {} bytes are left over", reader_.rest().size());
    return status;
}

Status Restorer::make_room() {
    const Capacity needed{.workers = sim_.workers.ids().high_mark(),
                          .chains = sim_.chains.ids().high_mark(),
                          .stations = sim_.stations.ids().high_mark(),
                          .nodes = sim_.graph.nodes().high_mark(),
                          .links = sim_.graph.links().high_mark()};
    if (sim_.tiles.grid != Tiles::no_grid && !check_grid(sim_.tiles.grid))
        return damaged("the save is damaged: its tile map is impossible");
    // Every entity takes at least a byte, so a small file cannot ask for large tables.
    std::uint64_t entities = std::uint64_t{sim_.ledger.count()} + sim_.tiles.count();
    for (const auto thing : counted_things) {
        if (needed.*thing > sim_.limits.*thing)
            return damaged("the save is damaged: it holds more than its own limits");
        entities += needed.*thing;
    }
    if (entities > reader_.rest().size())
        return damaged("the save is damaged: it is too short for {} entities", entities);
    if (sim_.elapsed > last_tick) return damaged("the save is damaged: its tick is {}", sim_.elapsed);
    if (const std::uint32_t most = std::min(most_resources_, number(no_resource)); sim_.ledger.count() > most) {
        return {Code::capacity, "the save has more resources than the limit of {}", most};
    }
    const bool enough =
        sim_.reserve(needed) && sim_.reserve_books(sim_.ledger.count()) &&
        sim_.tiles.rows.reserve(sim_.tiles.count()) &&
        (sim_.router.tabled ? sim_.reserve_tables(needed) : sim_.itineraries.reserve(sim_.reserved.workers, true));
    return enough ? Status{} : out_of_memory;
}

Status Restorer::restore_stations() {
    return check_each(sim_.stations.ids_, "the save is damaged: station {} is impossible",
                      [&](std::uint32_t index) { return sound_station(index); });
}

bool Restorer::sound_station(std::uint32_t index) const {
    const Station& station = sim_.stations[index];
    if (!sim_.graph.nodes().has(station.node) || station.cycle_ticks == 0 ||
        station.busy_until >= Station::horizon + station.cycle_ticks) {
        return false;
    }
    const Station::Backlog backlog = station.backlog(sim_.elapsed);
    const auto sound_port = [&](Side side) {
        const Port& port = station.ports[side];
        const Resource resource = sim_.stations.resource(index, side);
        return resource == no_resource || (number(resource) < sim_.ledger.count() && port.used() &&
                                           port.per_cycle <= port.capacity && port.credit <= port.capacity &&
                                           backlog.owed_to(side) <= (port.capacity - port.credit) / port.per_cycle);
    };
    return (station.ports[take].used() || station.ports[put].used()) && sound_port(take) && sound_port(put) &&
           backlog.owed_to(take) <= station.scheduled;
}

/// What can go from the first station to the second, or `no_resource`.
Resource Restorer::flow(std::array<std::uint32_t, 2> stations) const {
    const IdPool& ids = sim_.stations.ids();
    if (!ids.has(stations[take]) || !ids.has(stations[put]) || stations[take] == stations[put]) return no_resource;
    const Resource made = sim_.stations.resource(stations[take], take);
    return made == sim_.stations.resource(stations[put], put) ? made : no_resource;
}

bool Restorer::waits_at(Requester who, PortIndex port) const {
    const std::uint32_t index = who.index();
    if (who.side() != port.side) return false;
    if (!who.is_worker()) {
        return sim_.chains.ids().has(index) && sim_.chains[index].ends[port.side] == EndState::waiting &&
               sim_.chains[index].stations[port.side] == port.station;
    }
    return sim_.workers.ids().has(index) && sim_.workers[index].stance == Stance::waiting &&
           sim_.workers[index].errand() == port.side && sim_.workers.job(index).station(port.side) == port.station;
}

Status Restorer::restore_port_lines() {
    Exchange& exchange = sim_.exchange;
    for (std::uint32_t number = 0; number < 2 * sim_.stations.ids().high_mark(); ++number) {
        if (!exchange.desks_[number].line.head.exists()) continue;
        const PortIndex port = PortIndex::from_number(number);
        const Station& station = sim_.stations[port.station];
        Exchange::Desk& desk = exchange.desks_.edit(number);
        if (!restore_line(desk.line, desk.waiting, [&](Requester who) { return waits_at(who, port); }) ||
            station.available(port.side, station.backlog(sim_.elapsed)) > 0) {
            return damaged("the save is damaged: the line at station {} is impossible", port.station);
        }
        exchange.waiting_ += desk.waiting;
        exchange.wake_on_supply(port, sim_.elapsed - 1);
    }
    return {};
}

Status Restorer::check_books() {
    Buffer<Totals> books(sim_.memory);
    if (!books.reserve(sim_.ledger.count())) return out_of_memory;
    fill_totals(sim_, 0, books.first(sim_.ledger.count()));
    for (std::uint32_t resource = 0; resource < sim_.ledger.count(); ++resource) {
        if (!books[resource].balanced())
            return damaged("the save is damaged: the books of resource {} do not balance", resource);
    }
    return {};
}

} // namespace brigade::detail
