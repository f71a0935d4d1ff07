#pragma once

// The structs of <fbs/crowd.h>, to and from those of the C++ API.

#include <brigade/descriptions.hpp>
#include <brigade/instance.hpp>
#include <brigade/readings.hpp>
#include <brigade/status.hpp>
#include <fbs/crowd.h>

#include <cstdint>

namespace brigade::c {

static_assert(static_cast<int>(Code::unreachable) == FBS_CROWD_UNREACHABLE &&
              static_cast<int>(WorkerState::blocked) == FBS_CROWD_BLOCKED &&
              static_cast<int>(Intent::haul) == FBS_CROWD_INTENT_HAUL &&
              static_cast<int>(Clip::carry) == FBS_CROWD_CLIP_CARRY && Instance::has_item == FBS_CROWD_FLAG_ITEM &&
              Instance::queued == FBS_CROWD_FLAG_QUEUED && Instance::blocked == FBS_CROWD_FLAG_BLOCKED);

inline fbs_crowd_result to_c(Code code) { return static_cast<fbs_crowd_result>(code); }

inline std::uint32_t to_c(Resource resource) {
    return resource == no_resource ? FBS_CROWD_NONE : static_cast<std::uint32_t>(resource);
}

template <class Kind>
fbs_crowd_handle to_c(Id<Kind> id) {
    return id.bits;
}

inline Position from_c(const fbs_crowd_vec3i& position) { return {position.x, position.y, position.z}; }

inline fbs_crowd_station_info to_c(const StationInfo& info) {
    return {info.tag, info.node.index(), info.input_stock, info.output_stock, info.cycle_progress, info.cycles};
}

inline fbs_crowd_chain_info to_c(const ChainInfo& info) {
    return {info.tag, info.slot_count, info.staffed, info.items, info.taken, info.delivered};
}

inline fbs_crowd_slot_info to_c(const SlotInfo& info) {
    return {info.worker.bits, info.reserved.bits, to_c(info.item), info.timer};
}

inline fbs_crowd_worker_info to_c(const WorkerInfo& info) {
    return {.tag = info.tag,
            .state = static_cast<std::uint32_t>(info.state),
            .intent = static_cast<std::uint32_t>(info.intent),
            .node = info.node.index(),
            .link = info.link.index(),
            .progress_mm = info.progress_mm,
            .queued = info.queued,
            .goal_node = info.goal.index(),
            .chain = info.chain.bits,
            .slot = info.slot,
            .pickup = info.pickup.bits,
            .dropoff = info.dropoff.bits,
            .cargo_resource = to_c(info.cargo),
            .cargo_amount = info.cargo_amount,
            .variant = info.variant};
}

inline fbs_crowd_totals to_c(const Totals& totals) {
    return {totals.introduced, totals.station, totals.slots, totals.cargo, totals.consumed, totals.exported};
}

inline fbs_crowd_stats to_c(const Stats& stats) {
    return {.workers = stats.workers,
            .chains = stats.chains,
            .stations = stats.stations,
            .slots_used = stats.slots,
            .travelling = stats.travelling,
            .queued = stats.queued,
            .slotted = stats.slotted,
            .hauling = stats.hauling,
            .idle = stats.idle,
            .blocked = stats.blocked,
            .ecs_tables = 0,
            .ecs_tables_created = 0,
            .context_bytes = stats.memory_bytes,
            .requests_last_tick = stats.requests_last_tick};
}

inline fbs_crowd_instance to_c(const Instance& instance) {
    return {.worker = instance.worker.bits,
            .x = instance.x,
            .y = instance.y,
            .z = instance.z,
            .yaw = instance.yaw,
            .room = instance.room,
            .key = instance.key,
            .phase = instance.phase,
            .clip = static_cast<std::uint8_t>(instance.clip),
            .variant = instance.variant,
            .flags = instance.flags,
            .item_resource = static_cast<std::uint8_t>(instance.item),
            .pad = 0};
}

} // namespace brigade::c
