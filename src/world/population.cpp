// Adding and removing stations, chains and workers.

#include "world/refusals.hpp"

#include <brigade/world.hpp>

namespace brigade {
namespace {

using detail::Simulation;

Status check_station(const StationDesc& desc) {
    const PortDesc &input = desc.input, &output = desc.output;
    const bool has_input = input.resource != no_resource, has_output = output.resource != no_resource;
    if (desc.cycle_ticks == 0) return {Code::invalid, "cycle_ticks is 0; it must be at least 1"};
    if (!has_input && !has_output) return {Code::invalid, "a station needs an input resource or an output resource"};
    if (has_input && input.per_cycle == 0) return {Code::invalid, "input.per_cycle is 0; it must be at least 1"};
    if (has_output && output.per_cycle == 0) return {Code::invalid, "output.per_cycle is 0; it must be at least 1"};
    if (has_input && input.capacity < input.per_cycle) {
        return {Code::invalid, "input.capacity is {}; it must be at least input.per_cycle", input.capacity};
    }
    if (has_output && output.capacity < output.per_cycle) {
        return {Code::invalid, "output.capacity is {}; it must be at least output.per_cycle", output.capacity};
    }
    if (desc.initial_output > (has_output ? output.capacity : 0)) {
        return {Code::invalid, "initial_output is {}; it must fit the output's capacity", desc.initial_output};
    }
    return {};
}

/// Makes room for one more of a thing, or says why there is none.
Status make_room(Simulation& sim, std::uint32_t Capacity::* thing, const detail::IdPool& ids, const char* at_limit) {
    if (ids.high_mark_after_add() > sim.limits.*thing) return {Code::capacity, at_limit, sim.limits.*thing};
    return sim.grow(thing, ids.high_mark_after_add()) ? Status{} : detail::out_of_memory;
}

/// Holds the goods for the caller of a removal: one entry for each resource of which there are any.
std::span<const Goods> report(Simulation& sim, Goods first, Goods second = {}) {
    if (first.resource == second.resource) first.amount += std::exchange(second.amount, 0);
    std::size_t count = 0;
    for (const Goods& goods : {first, second}) {
        if (goods.amount > 0) sim.last_export[count++] = goods;
    }
    return std::span(sim.last_export).first(count);
}

} // namespace

Result<StationId> World::add_station(const StationDesc& desc) {
    Simulation& sim = *simulation_;
    if (!sim.graph.contains(desc.node)) return detail::unknown(desc.node);
    if (const Status status = check_station(desc); !status) return status;
    const char* const at_limit = "the world has its limit of {} stations";
    if (const Status status = make_room(sim, &Capacity::stations, sim.stations.ids(), at_limit); !status) return status;
    if (!sim.ledger.make_room(desc.input.resource) || !sim.ledger.make_room(desc.output.resource)) {
        return detail::out_of_memory;
    }
    if (!simulation_->recording.note(desc)) return detail::out_of_memory;
    const std::uint32_t index = sim.stations.add(desc, sim.elapsed);
    sim.exchange.open(index);
    return StationId{sim.stations.ids().bits(index)};
}

Result<ChainId> World::add_chain(const ChainDesc& desc) {
    Simulation& sim = *simulation_;
    if (desc.slot_count == 0) return Status{Code::invalid, "slot_count is 0; it must be at least 1"};
    if (desc.handoff_ticks == 0 || desc.handoff_ticks > 65535) {
        return Status{Code::invalid, "handoff_ticks is {}; it must be 1 to 65535", desc.handoff_ticks};
    }
    if (!sim.graph.contains(desc.access_node)) return detail::unknown(desc.access_node);
    if (const Status status = check_flow(sim.stations, desc.source, desc.destination, desc.resource); !status) {
        return status;
    }
    const std::uint32_t offset = sim.chains.pool().find(desc.slot_count);
    if (offset == detail::none) {
        return Status{Code::capacity, "the limit on slots leaves no free range of {} of them", desc.slot_count};
    }
    const char* const at_limit = "the world has its limit of {} chains";
    if (const Status status = make_room(sim, &Capacity::chains, sim.chains.ids(), at_limit); !status) return status;
    if (!sim.grow(&Capacity::slots, offset + desc.slot_count)) return detail::out_of_memory;
    if (!simulation_->recording.note(desc)) return detail::out_of_memory;
    const std::uint32_t index = sim.chains.add(desc, sim.stations.resource(desc.source.index(), detail::take));
    return ChainId{sim.chains.ids().bits(index)};
}

Result<WorkerId> World::add_worker(const WorkerDesc& desc) {
    Simulation& sim = *simulation_;
    if (!sim.graph.contains(desc.node)) return detail::unknown(desc.node);
    if (desc.speed_mm_per_tick == 0) return Status{Code::invalid, "speed_mm_per_tick is 0; it must be at least 1"};
    const char* const at_limit = "the world has its limit of {} workers";
    if (const Status status = make_room(sim, &Capacity::workers, sim.workers.ids(), at_limit); !status) return status;
    if (!simulation_->recording.note(desc)) return detail::out_of_memory;
    return WorkerId{sim.workers.ids().bits(sim.workers.add(desc))};
}

Result<std::span<const Goods>> World::remove_station(StationId station) {
    Simulation& sim = *simulation_;
    if (!sim.stations.ids().contains(station.bits)) return detail::stale(station);
    if (const std::uint32_t users = sim.stations[station.index()].users(); users > 0) {
        return Status{Code::state, "{} chains and haulers still use the station", users};
    }
    if (!simulation_->recording.note(RemoveStation{station})) return detail::out_of_memory;
    sim.exchange.close(station.index(), sim.elapsed);
    const std::array<Goods, 2> stocks = sim.stations.remove(station.index(), sim.elapsed);
    return report(sim, stocks[detail::put], stocks[detail::take]);
}

Result<std::span<const Goods>> World::remove_chain(ChainId chain) {
    Simulation& sim = *simulation_;
    if (!sim.chains.ids().contains(chain.bits)) return detail::stale(chain);
    if (!simulation_->recording.note(RemoveChain{chain})) return detail::out_of_memory;
    const detail::Chain& record = sim.chains[chain.index()];
    const Goods items{record.resource, record.items};
    sim.ledger.edit(items.resource).exported += items.amount;
    sim.jobs.disband(chain.index());
    sim.chains.remove(chain.index(), sim.elapsed);
    return report(sim, items);
}

Result<std::span<const Goods>> World::remove_worker(WorkerId worker) {
    Simulation& sim = *simulation_;
    if (!sim.workers.ids().contains(worker.bits)) return detail::stale(worker);
    if (!simulation_->recording.note(RemoveWorker{worker})) return detail::out_of_memory;
    const std::uint32_t index = worker.index();
    sim.jobs.leave(index);
    sim.traffic.stop(index, sim.elapsed);
    const Goods cargo{sim.workers[index].resource, sim.workers[index].cargo};
    if (cargo.amount > 0) {
        sim.workers.set_cargo(sim.workers.edit(index), 0);
        sim.ledger.edit(cargo.resource).exported += cargo.amount;
    }
    sim.workers.remove(index);
    return report(sim, cargo);
}

} // namespace brigade
