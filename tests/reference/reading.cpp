// The readings. Whatever can be counted is counted afresh.

#include "reference/drawing.hpp"
#include "reference/world.hpp"

#include <algorithm>
#include <functional>

namespace brigade::reference {

Result<NodeInfo> World::node(NodeId id) const {
    if (!state_.graph.contains(id)) return Status{Code::invalid};
    const NodeDesc& node = state_.graph.nodes()[id.index()];
    return NodeInfo{node.position_mm, node.room};
}

Result<LinkInfo> World::link(LinkId id) const {
    if (!state_.graph.contains(id)) return Status{Code::invalid};
    const Link& link = state_.graph.links()[id.index()];
    return LinkInfo{.a = node_id(link.a),
                    .b = node_id(link.b),
                    .capacity = link.capacity,
                    .length_mm = link.length_mm,
                    .walkers = link.walkers,
                    .queued = static_cast<std::uint32_t>(link.queue.size()),
                    .waited_ticks = link.waited_ticks};
}

Result<StationInfo> World::station(StationId id) const {
    if (!state_.stations.contains(id)) return Status{Code::stale};
    const Station& station = state_.stations[id.index()];
    StationInfo info{.tag = station.tag,
                     .node = node_id(station.node),
                     .input_stock = station.input.stock,
                     .output_stock = station.output.stock,
                     .cycle_progress = station.progress,
                     .cycles = station.cycles};
    state_.chains.for_each([&](const Chain& chain, std::uint32_t) {
        info.waiting_to_take += chain.source.station == id.index() && chain.source.since != never;
        info.waiting_to_put += chain.destination.station == id.index() && chain.destination.since != never;
    });
    state_.workers.for_each([&](const Worker& worker, std::uint32_t) {
        info.waiting_to_take += worker.pickup == id.index() && worker.haul_phase == HaulPhase::at_pickup;
        info.waiting_to_put += worker.dropoff == id.index() && worker.haul_phase == HaulPhase::at_dropoff;
    });
    return info;
}

Result<ChainInfo> World::chain(ChainId id) const {
    if (!state_.chains.contains(id)) return Status{Code::stale};
    const Chain& chain = state_.chains[id.index()];
    return ChainInfo{.tag = chain.tag,
                     .slot_count = chain.slot_count(),
                     .staffed = static_cast<std::uint32_t>(std::ranges::count_if(chain.slots, &Slot::staffed)),
                     .items = chain.items(),
                     .taken = chain.source.items_moved,
                     .delivered = chain.destination.items_moved,
                     .waiting_to_take_since = chain.source.since,
                     .waiting_to_put_since = chain.destination.since};
}

Result<SlotInfo> World::slot(ChainId id, std::uint32_t index) const {
    if (!state_.chains.contains(id)) return Status{Code::stale};
    const Chain& chain = state_.chains[id.index()];
    if (index >= chain.slot_count()) return Status{Code::invalid};
    const Slot& slot = chain.slots[index];
    return SlotInfo{.worker = state_.workers.id(slot.staff),
                    .reserved = state_.workers.id(slot.reserved),
                    .item = slot.has_item ? chain.resource : no_resource,
                    .timer = slot.timer};
}

Result<WorkerInfo> World::worker(WorkerId id) const {
    if (!state_.workers.contains(id)) return Status{Code::stale};
    const Worker& worker = state_.workers[id.index()];
    return WorkerInfo{.tag = worker.tag,
                      .state = worker.state,
                      .intent = worker.intent,
                      .variant = worker.variant,
                      .queued = worker.queued,
                      .speed_mm_per_tick = worker.speed_mm_per_tick,
                      .node = node_id(worker.node),
                      .link = link_id(worker.link),
                      .goal = node_id(worker.goal),
                      .progress_mm = worker.progress_mm,
                      .slot = worker.slot,
                      .chain = state_.chains.id(worker.chain),
                      .pickup = state_.stations.id(worker.pickup),
                      .dropoff = state_.stations.id(worker.dropoff),
                      .cargo = worker.cargo,
                      .cargo_amount = worker.carrying() ? 1U : 0U,
                      .waiting_since = worker.waiting_since};
}

Totals World::totals(Resource resource) const {
    if (resource == no_resource) return {};
    const Ledger ledger = state_.booked(resource);
    Totals totals{.introduced = ledger.introduced, .consumed = ledger.consumed, .exported = ledger.exported};
    state_.stations.for_each([&](const Station& station, std::uint32_t) {
        if (station.input.resource == resource) totals.station += station.input.stock;
        if (station.output.resource == resource) totals.station += station.output.stock;
    });
    state_.chains.for_each([&](const Chain& chain, std::uint32_t) {
        if (chain.resource == resource) totals.slots += chain.items();
    });
    state_.workers.for_each([&](const Worker& worker, std::uint32_t) { totals.cargo += worker.cargo == resource; });
    return totals;
}

void World::totals(std::span<Totals> by_resource) const {
    for (std::size_t number = 0; number < by_resource.size(); ++number) {
        by_resource[number] = totals(static_cast<Resource>(std::min<std::size_t>(number, 0xFFFF)));
    }
}

Stats World::stats() const {
    Stats stats{.nodes = static_cast<std::uint32_t>(state_.graph.nodes().size()),
                .links = static_cast<std::uint32_t>(state_.graph.links().size()),
                .workers = state_.workers.count(),
                .chains = state_.chains.count(),
                .stations = state_.stations.count(),
                .slots = state_.slot_pool.used(),
                .requests_last_tick = state_.requests_last_tick};
    state_.workers.for_each([&](const Worker& worker, std::uint32_t) {
        stats.idle += worker.state == WorkerState::idle;
        stats.travelling += worker.state == WorkerState::travel;
        stats.slotted += worker.state == WorkerState::slot;
        stats.hauling += worker.state == WorkerState::haul;
        stats.queued += worker.queued;
    });
    return stats;
}

Result<std::span<Instance>> World::extract(std::span<Instance> out, float fraction) const {
    return draw_all(state_, out, fraction, std::identity{});
}

} // namespace brigade::reference
