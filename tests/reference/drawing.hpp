#pragma once

#include "reference/state.hpp"

#include <brigade/instance.hpp>
#include <brigade/status.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace brigade::reference {

inline float yaw_between(const Position& from, const Position& to) {
    return std::atan2(static_cast<float>(std::int64_t{to.x} - from.x), static_cast<float>(std::int64_t{to.z} - from.z));
}

inline float yaw_of_staff(const Position& start, const Position& end) {
    return yaw_between(start, end) - std::numbers::pi_v<float> / 2;
}

/// From -1 to 1, and fixed for each worker: it spreads a crowd out.
inline double spread(std::uint32_t key) { return static_cast<std::int32_t>(key * 2654435769U) / 2147483648.0; }

inline void place(Instance& instance, double x_mm, double y_mm, double z_mm) {
    instance.x = static_cast<float>(x_mm * 0.001);
    instance.y = static_cast<float>(y_mm * 0.001);
    instance.z = static_cast<float>(z_mm * 0.001);
}

inline void draw_staff(const State& state, const Worker& worker, float fraction, Instance& instance) {
    const Chain& chain = state.chains[worker.chain];
    const Slot& slot = chain.slots[worker.slot];
    place(instance, worker.pose_mm.x, worker.pose_mm.y, worker.pose_mm.z);
    instance.yaw = chain.yaw;
    instance.room = chain.room;
    if (!slot.has_item) return;
    const float handoff = chain.handoff_ticks;
    const float held = handoff - static_cast<float>(slot.timer) + fraction;
    instance.item = chain.resource;
    instance.clip = Clip::pass;
    instance.phase = static_cast<std::uint16_t>(65535 * std::min(1.0F, held / handoff));
}

inline void draw_walker(const State& state, const Worker& worker, float fraction, Instance& instance) {
    const Link& link = state.graph.links()[worker.link];
    const NodeDesc& entry = state.graph.nodes()[worker.node];
    const NodeDesc& exit = state.graph.nodes()[link.other_end(worker.node)];
    const Position& from = entry.position_mm;
    const double dx = 1.0 * exit.position_mm.x - from.x;
    const double dy = 1.0 * exit.position_mm.y - from.y;
    const double dz = 1.0 * exit.position_mm.z - from.z;
    const double walked_mm = worker.progress_mm + double{fraction} * worker.speed_mm_per_tick;
    const double share = std::min(1.0, walked_mm / link.travel_mm);
    const double aside = 450 * spread(instance.key) / std::max(1.0, std::abs(dx) + std::abs(dz));
    place(instance, from.x + dx * share + dz * aside, from.y + dy * share, from.z + dz * share - dx * aside);
    instance.yaw = yaw_between(from, exit.position_mm);
    instance.room = share < 0.5 ? entry.room : exit.room;
    instance.clip = worker.carrying() ? Clip::carry : Clip::walk;
    instance.phase = static_cast<std::uint16_t>(static_cast<std::int64_t>(walked_mm * (65536.0 / 1300)));
}

inline void draw_bystander(const State& state, const Worker& worker, float fraction, Instance& instance) {
    const NodeDesc& node = state.graph.nodes()[worker.node];
    const Position& at = node.position_mm;
    const double side = spread(instance.key);
    place(instance, at.x + 1000 * side, at.y, at.z + (instance.key % 2 == 0 ? 1000.0 : -1000.0));
    instance.yaw = static_cast<float>(side * std::numbers::pi);
    instance.room = node.room;
    instance.phase = static_cast<std::uint16_t>((static_cast<float>(state.now % 150) + fraction) * (65535.0F / 150));
    if (worker.queued) instance.flags |= Instance::queued;
    if (worker.state == WorkerState::blocked) instance.flags |= Instance::blocked;
}

/// Writes `convert(instance)` for each worker that there is room for. Chains are drawn straight.
template <class Out, class Convert>
Result<std::span<Out>> draw_all(const State& state, std::span<Out> out, float fraction, Convert convert) {
    if (std::isnan(fraction) || fraction < 0 || fraction > 1) return Status{Code::invalid};
    std::size_t written = 0;
    state.workers.for_each([&](const Worker& worker, std::uint32_t index) {
        if (written == out.size()) return;
        Instance instance{
            .worker = state.workers.id(index), .key = index, .item = worker.cargo, .variant = worker.variant};
        if (worker.state == WorkerState::slot) {
            draw_staff(state, worker, fraction, instance);
        } else if (worker.walking()) {
            draw_walker(state, worker, fraction, instance);
        } else {
            draw_bystander(state, worker, fraction, instance);
        }
        if (instance.item != no_resource) instance.flags |= Instance::has_item;
        out[written++] = convert(instance);
    });
    return out.first(written);
}

} // namespace brigade::reference
