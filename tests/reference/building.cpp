// Adding and removing stations, chains and workers.

#include "reference/drawing.hpp"
#include "reference/world.hpp"

#include <algorithm>

namespace brigade::reference {
namespace {

bool is_valid(const PortDesc& port) {
    return port.resource == no_resource || (port.per_cycle > 0 && port.capacity >= port.per_cycle);
}

} // namespace

Result<StationId> World::add_station(const StationDesc& desc) {
    const bool has_output = desc.output.resource != no_resource;
    if (!state_.graph.contains(desc.node) || desc.cycle_ticks == 0) return Status{Code::invalid};
    if (desc.input.resource == no_resource && !has_output) return Status{Code::invalid};
    if (!is_valid(desc.input) || !is_valid(desc.output)) return Status{Code::invalid};
    if (desc.initial_output > (has_output ? desc.output.capacity : 0)) return Status{Code::invalid};
    if (state_.stations.count() == state_.limits.stations) return Status{Code::capacity};

    if (has_output) state_.book(desc.output.resource).introduced += desc.initial_output;
    return state_.stations.add({.tag = desc.tag,
                                .node = desc.node.index(),
                                .input = {desc.input},
                                .output = {desc.output, desc.initial_output},
                                .cycle_ticks = desc.cycle_ticks});
}

Result<ChainId> World::add_chain(const ChainDesc& desc) {
    if (desc.slot_count == 0 || desc.handoff_ticks == 0 || desc.handoff_ticks > 65535) return Status{Code::invalid};
    if (!state_.graph.contains(desc.access_node)) return Status{Code::invalid};
    if (!state_.stations.contains(desc.source)) return Status{Code::stale};
    if (!state_.stations.contains(desc.destination)) return Status{Code::stale};
    const Resource resource = resource_between(desc.source, desc.destination, desc.resource);
    if (resource == no_resource) return Status{Code::invalid};
    if (state_.chains.count() == state_.limits.chains) return Status{Code::capacity};
    const std::uint32_t pool_offset = state_.slot_pool.take(desc.slot_count);
    if (pool_offset == none) return Status{Code::capacity};

    ++state_.stations[desc.source.index()].references;
    ++state_.stations[desc.destination.index()].references;
    return state_.chains.add({.tag = desc.tag,
                              .source = {desc.source.index()},
                              .destination = {desc.destination.index()},
                              .resource = resource,
                              .handoff_ticks = static_cast<std::uint16_t>(desc.handoff_ticks),
                              .access_node = desc.access_node.index(),
                              .pool_offset = pool_offset,
                              .slots = std::vector<Slot>(desc.slot_count),
                              .start_mm = desc.start_mm,
                              .end_mm = desc.end_mm,
                              .room = desc.room,
                              .yaw = yaw_of_staff(desc.start_mm, desc.end_mm)});
}

Result<WorkerId> World::add_worker(const WorkerDesc& desc) {
    if (!state_.graph.contains(desc.node) || desc.speed_mm_per_tick == 0) return Status{Code::invalid};
    if (state_.workers.count() == state_.limits.workers) return Status{Code::capacity};
    return state_.workers.add({.tag = desc.tag,
                               .node = desc.node.index(),
                               .speed_mm_per_tick = desc.speed_mm_per_tick,
                               .variant = desc.variant});
}

Status World::bend_chain(const BendChain& bend) {
    if (!state_.chains.contains(bend.chain)) return {Code::stale};
    std::vector<Position>& bends = state_.bends[bend.chain.index()];
    if (bends.size() == most_bends) return {Code::capacity};
    bends.push_back(bend.at_mm);
    return {};
}

Result<std::span<const Goods>> World::remove_station(StationId id) {
    if (state_.stations.contains(id) && state_.stations[id.index()].references > 0) return Status{Code::state};
    return demolish_station(id);
}

Result<std::span<const Goods>> World::demolish_station(StationId id) {
    if (!state_.stations.contains(id)) return Status{Code::stale};
    exported_.clear();
    take_out_station(id.index());
    return std::span<const Goods>(exported_);
}

Result<std::span<const Goods>> World::remove_chain(ChainId id) {
    if (!state_.chains.contains(id)) return Status{Code::stale};
    exported_.clear();
    take_out_chain(id.index());
    return std::span<const Goods>(exported_);
}

void World::take_out_station(std::uint32_t index) {
    const Station& station = state_.stations[index];
    if (station.references > 0) {
        state_.chains.for_each([&](const Chain& chain, std::uint32_t number) {
            if (chain.source.station == index || chain.destination.station == index) take_out_chain(number);
        });
        state_.workers.for_each([&](const Worker& worker, std::uint32_t number) {
            if (worker.pickup == index || worker.dropoff == index) command_idle(state_.workers.id(number)).or_abort();
        });
    }
    export_goods({station.input.resource, station.input.stock});
    export_goods({station.output.resource, station.output.stock});
    state_.stations.remove(index);
}

void World::take_out_chain(std::uint32_t index) {
    const Chain& chain = state_.chains[index];
    for (const Slot slot : chain.slots) {
        if (slot.staffed()) {
            leave_job(state_.workers[slot.staff]);
            state_.workers[slot.staff].state = WorkerState::idle;
        } else if (slot.reserved != none) {
            leave_job(state_.workers[slot.reserved]);
            state_.workers[slot.reserved].intent = Intent::move;
        }
    }
    export_goods({chain.resource, chain.items()});
    --state_.stations[chain.source.station].references;
    --state_.stations[chain.destination.station].references;
    state_.slot_pool.give_back(chain.pool_offset, chain.slot_count());
    state_.chains.remove(index);
    state_.bends.erase(index);
}

Result<std::span<const Goods>> World::remove_worker(WorkerId id) {
    if (!state_.workers.contains(id)) return Status{Code::stale};
    const Worker& worker = state_.workers[id.index()];
    leave_job_and_queue(id);
    if (worker.walking()) --state_.graph.links()[worker.link].walkers;
    exported_.clear();
    export_goods({worker.cargo, worker.carrying() ? 1U : 0U});
    state_.workers.remove(id.index());
    return std::span<const Goods>(exported_);
}

/// What can go from one station to the other, or `no_resource` if that is nothing or not what is wanted.
Resource World::resource_between(StationId from, StationId to, Resource wanted) const {
    const Resource offered = state_.stations[from.index()].output.resource;
    const Resource accepted = state_.stations[to.index()].input.resource;
    if (from == to || offered != accepted || (wanted != no_resource && wanted != offered)) return no_resource;
    return offered;
}

void World::export_goods(const Goods& goods) {
    if (goods.amount == 0) return;
    state_.book(goods.resource).exported += goods.amount;
    auto entry = std::ranges::lower_bound(exported_, goods.resource, {}, &Goods::resource);
    if (entry == exported_.end() || entry->resource != goods.resource)
        entry = exported_.insert(entry, {goods.resource});
    entry->amount += goods.amount;
}

} // namespace brigade::reference
