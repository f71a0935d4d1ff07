// Reading a save, and restoring all but its chains and workers.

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
    return reader.ok() ? Status{} : damaged("the save is damaged: a number in it cannot be read");
}

Status Restorer::run() {
    Status status;
    const auto then = [&](Status (Restorer::*step)()) {
        if (status) status = (this->*step)();
    };
    Description::Singles::for_each([&]<class Kind>(Kind) { then(&Restorer::read<Kind>); });
    then(&Restorer::make_room);
    Description::Entities::for_each([&]<class Kind>(Kind) {
        then(&Restorer::read<Kind>);
        if constexpr (std::same_as<Kind, Description::Gates>) then(&Restorer::restore_graph);
        if constexpr (std::same_as<Kind, Description::Stations>) then(&Restorer::restore_stations);
        if constexpr (std::same_as<Kind, Description::Chains>) then(&Restorer::restore_chains);
        if constexpr (std::same_as<Kind, Description::Items>) then(&Restorer::restore_items);
        if constexpr (std::same_as<Kind, Description::Workers>) then(&Restorer::restore_workers);
    });
    then(&Restorer::restore_lines);
    then(&Restorer::check_books);
    if (status && !reader_.rest().empty())
        return damaged("the save is damaged: {} bytes are left over", reader_.rest().size());
    return status;
}

Status Restorer::make_room() {
    const Capacity needed{.workers = sim_.workers.ids().high_mark(),
                          .chains = sim_.chains.ids().high_mark(),
                          .stations = sim_.stations.ids().high_mark(),
                          .nodes = sim_.graph.node_count(),
                          .links = sim_.graph.link_count()};
    // Every entity takes at least a byte, so a small file cannot ask for large tables.
    std::uint64_t entities = sim_.ledger.count();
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
    return sim_.reserve(needed) && sim_.ledger.reserve(sim_.ledger.count()) ? Status{} : out_of_memory;
}

Status Restorer::restore_graph() {
    Graph& graph = sim_.graph;
    if (graph.generation_ == 0 || graph.generation_ > last_generation) {
        return damaged("the save is damaged: its graph has generation {}", graph.generation_);
    }
    const std::uint32_t nodes = std::exchange(graph.node_count_, 0), links = std::exchange(graph.link_count_, 0);
    for (std::uint32_t index = 0; index < nodes; ++index) graph.add_node(NodeDesc(graph.node(index)));
    const auto open_end = [&](std::uint32_t node) {
        return node < nodes && graph.links_at(node) < Graph::most_links_at_a_node;
    };
    for (std::uint32_t index = 0; index < links; ++index) {
        const Link link = graph.link(index);
        if (!open_end(link.a) || !open_end(link.b) || link.a == link.b || link.capacity == 0 || link.length_mm == 0 ||
            sim_.traffic.gates_[index].counted_until > sim_.elapsed) {
            return damaged("the save is damaged: link {} is impossible", index);
        }
        graph.add_link({link.a, link.b, link.capacity, link.length_mm});
        sim_.traffic.spare_.edit(index) = sim_.traffic.capacity(index);
    }
    return {};
}

Status Restorer::restore_stations() {
    return check_each(sim_.stations.ids_, "the save is damaged: station {} is impossible",
                      [&](std::uint32_t index) { return sound_station(index); });
}

bool Restorer::sound_station(std::uint32_t index) const {
    const Station& station = sim_.stations[index];
    if (station.node >= sim_.graph.node_count() || station.cycle_ticks == 0 ||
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

/// Everybody who waits belongs in just one line. So if all lines end, and hold as many as wait, each is there once.
template <class Belongs>
bool Restorer::restore_line(Line& line, std::uint32_t& length, Belongs belongs) {
    for (Requester who = line.head; who.exists(); who = sim_.waiters.place(who).behind) {
        if (!belongs(who) || not_yet_in_line_-- == 0 || sim_.waiters.place(who).since >= sim_.elapsed) return false;
        sim_.waiters.edit(who).ahead = std::exchange(line.tail, who);
        ++length;
    }
    return true;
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

Status Restorer::restore_lines() {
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

    Traffic& traffic = sim_.traffic;
    for (std::uint32_t link = 0; link < sim_.graph.link_count(); ++link) {
        const auto queues_here = [&](Requester who) {
            return who.is_worker() && who.side() == take && sim_.workers.ids().has(who.index()) &&
                   sim_.workers[who.index()].stance == Stance::queued && sim_.workers[who.index()].link == link;
        };
        Traffic::Gate& gate = traffic.gates_.edit(link);
        if (!restore_line(gate.line, gate.queued, queues_here)) {
            return damaged("the save is damaged: the line at link {} is impossible", link);
        }
        if (gate.queued > 0 && traffic.spare_[link] > 0) traffic.stir(link);
        traffic.spare_.edit(link) -= static_cast<std::int32_t>(gate.queued);
        traffic.queued_ += gate.queued;
    }
    return not_yet_in_line_ == 0 ? Status{}
                                 : damaged("the save is damaged: {} who wait are in no line", not_yet_in_line_);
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
