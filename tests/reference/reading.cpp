// The readings. Whatever can be counted is counted afresh.

#include "reference/drawing.hpp"
#include "reference/world.hpp"

#include <algorithm>
#include <cmath>

namespace brigade::reference {
namespace {

/// Moves the instance of a worker in a slot onto its chain's bent line.
void follow_bends(const State& state, const Worker& worker, Instance& instance) {
    const auto bends = state.bends.find(worker.chain);
    if (bends == state.bends.end()) return;
    const Chain& chain = state.chains[worker.chain];
    std::vector<Position> corners = bends->second;
    corners.insert(corners.begin(), chain.start_mm);
    corners.push_back(chain.end_mm);
    std::vector<double> along_mm{0};
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Position &from = corners[i - 1], &to = corners[i];
        const double x = 1.0 * to.x - from.x, y = 1.0 * to.y - from.y, z = 1.0 * to.z - from.z;
        along_mm.push_back(along_mm.back() + std::sqrt(x * x + y * y + z * z));
    }
    const double at_mm = along_mm.back() / chain.slot_count() * (worker.slot + 0.5);
    std::size_t end = 1;
    while (along_mm[end] < at_mm) ++end;
    const Position &from = corners[end - 1], &to = corners[end];
    const double share = at_mm > 0 ? (at_mm - along_mm[end - 1]) / (along_mm[end] - along_mm[end - 1]) : 0;
    place(instance, std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share), std::lerp(from.z, to.z, share));
    instance.yaw = yaw_of_staff(from, to);
}

} // namespace

Result<NodeInfo> World::node(NodeId id) const {
    if (!state_.graph.contains(id)) return Status{Code::invalid};
    const NodeDesc& node = state_.graph.nodes()[id.index()];
    return NodeInfo{node.position_mm, node.room};
}

Result<LinkInfo> World::link(LinkId id) const {
    if (!state_.graph.contains(id)) return Status{Code::invalid};
    const Link& link = state_.graph.links()[id.index()];
    const GraphLink desc = state_.graph.description(id.index());
    return LinkInfo{.a = node_id(link.a),
                    .b = node_id(link.b),
                    .capacity = link.capacity,
                    .length_mm = link.length_mm,
                    .walkers = link.walkers,
                    .queued = static_cast<std::uint32_t>(link.queue.size()),
                    .waited_ticks = link.waited_ticks,
                    .travel_mm = link.travel_mm,
                    .speed_percent = desc.speed_percent,
                    .direction = desc.direction,
                    .closed = desc.closed};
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

Capacity World::indices_used() const {
    return {.workers = state_.workers.high_mark(),
            .chains = state_.chains.high_mark(),
            .stations = state_.stations.high_mark(),
            .nodes = state_.graph.node_ids().high_mark(),
            .links = state_.graph.link_ids().high_mark()};
}

Stats World::stats() const {
    Stats stats{.nodes = state_.graph.node_ids().count(),
                .links = state_.graph.link_ids().count(),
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
    stats.blocked = stats.workers - stats.idle - stats.travelling - stats.slotted - stats.hauling;
    return stats;
}

Result<std::span<Instance>> World::extract(std::span<Instance> out, float fraction) const {
    return draw_all(state_, out, fraction, [&](Instance instance) {
        const Worker& worker = state_.workers[instance.key];
        if (worker.state == WorkerState::slot) follow_bends(state_, worker, instance);
        return instance;
    });
}

} // namespace brigade::reference
