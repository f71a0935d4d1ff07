// Adding and removing stations, chains and workers.

#include "logistics/removal.hpp"
#include "world/refusals.hpp"

#include <brigade/world.hpp>

#include <bit>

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

bool make_room_in_books(Simulation& sim, Resource resource) {
    return resource == no_resource || sim.reserve_books(std::bit_ceil(detail::number(resource) + 1));
}

/// `remove(removal)` does it.
template <class Command, class Remove>
Result<std::span<const Goods>> record_and_remove(detail::WorldParts& parts, const Command& command, Remove remove) {
    if (!parts.recording.note(command)) return detail::out_of_memory;
    detail::Removal removal(parts);
    remove(removal);
    return removal.exported();
}

} // namespace

Result<StationId> World::add_station(const StationDesc& desc) {
    Simulation& sim = *simulation_;
    if (!sim.graph.contains(desc.node)) return detail::unknown(desc.node);
    if (const Status status = check_station(desc); !status) return status;
    const char* const at_limit = "the world has its limit of {} stations";
    if (const Status status = make_room(sim, &Capacity::stations, sim.stations.ids(), at_limit); !status) return status;
    if (!make_room_in_books(sim, desc.input.resource) || !make_room_in_books(sim, desc.output.resource)) {
        return detail::out_of_memory;
    }
    if (!simulation_->recording.note(desc)) return detail::out_of_memory;
    const std::uint32_t index = sim.stations.add(desc, sim.elapsed);
    sim.exchange.open(index);
    sim.directory.note_station(index);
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
    sim.directory.note_chain(index);
    return ChainId{sim.chains.ids().bits(index)};
}

Result<WorkerId> World::add_worker(const WorkerDesc& desc) {
    Simulation& sim = *simulation_;
    if (!sim.graph.contains(desc.node)) return detail::unknown(desc.node);
    if (desc.speed_mm_per_tick == 0) return Status{Code::invalid, "speed_mm_per_tick is 0; it must be at least 1"};
    const char* const at_limit = "the world has its limit of {} workers";
    if (const Status status = make_room(sim, &Capacity::workers, sim.workers.ids(), at_limit); !status) return status;
    if (!simulation_->recording.note(desc)) return detail::out_of_memory;
    const std::uint32_t index = sim.workers.add(desc);
    sim.directory.note_worker(index);
    return WorkerId{sim.workers.ids().bits(index)};
}

Result<std::span<const Goods>> World::remove_station(StationId station) {
    Simulation& sim = *simulation_;
    if (!sim.stations.ids().contains(station.bits)) return detail::stale(station);
    if (const std::uint32_t users = sim.stations[station.index()].users(); users > 0) {
        return Status{Code::state, "{} chains and haulers still use the station", users};
    }
    return record_and_remove(*simulation_, RemoveStation{station},
                             [&](auto& removal) { removal.remove_station(station.index()); });
}

Result<std::span<const Goods>> World::demolish_station(StationId station) {
    if (!simulation_->stations.ids().contains(station.bits)) return detail::stale(station);
    if (!simulation_->open_directory()) return detail::out_of_memory;
    return record_and_remove(*simulation_, DemolishStation{station},
                             [&](auto& removal) { removal.demolish_station(station.index()); });
}

Result<std::span<const Goods>> World::remove_chain(ChainId chain) {
    if (!simulation_->chains.ids().contains(chain.bits)) return detail::stale(chain);
    return record_and_remove(*simulation_, RemoveChain{chain},
                             [&](auto& removal) { removal.remove_chain(chain.index()); });
}

Result<std::span<const Goods>> World::remove_worker(WorkerId worker) {
    if (!simulation_->workers.ids().contains(worker.bits)) return detail::stale(worker);
    return record_and_remove(*simulation_, RemoveWorker{worker},
                             [&](auto& removal) { removal.remove_worker(worker.index()); });
}

Status World::bend_chain(const BendChain& bend) {
    detail::Chains& chains = simulation_->chains;
    if (!chains.ids().contains(bend.chain.bits)) return detail::stale(bend.chain);
    if (chains.bend_count(bend.chain.index()) == most_bends)
        return {Code::capacity, "a chain can have at most {} bends", most_bends};
    if (!chains.make_room_for_bend() || !simulation_->recording.note(bend)) return detail::out_of_memory;
    chains.bend(bend.chain.index(), bend.at_mm);
    simulation_->beyond_fbs_0_1 = true;
    return {};
}

} // namespace brigade
