#pragma once

// Workers as instances to draw. This is the only place where the state meets floats, and nothing flows back.

#include "logistics/simulation.hpp"

#include <brigade/instance.hpp>

#include <array>
#include <cstdint>
#include <numbers>
#include <span>

namespace brigade::detail {

/// What keeps workers from standing inside each other or moving in step. It depends only on a worker's index.
struct Manner {
    float stand_x, stand_z; ///< From its node, in metres.
    float yaw;
    float lane; ///< To the side of its link, in metres.
};

inline constexpr std::array<Manner, 512> manners = [] {
    std::array<Manner, 512> table{};
    for (std::size_t index = 0; index < table.size(); ++index) {
        const auto random = [&](int which) {
            return static_cast<float>(scramble(4 * index + which + 1) >> 48) / 65536;
        };
        // A point of the unit circle, with no call of sine.
        const float slope = 2 * random(0) - 1;
        const float scale = (0.45F + 1.5F * random(1)) / (1 + slope * slope) * (index % 2 == 0 ? 1.0F : -1.0F);
        table[index] = {scale * (1 - slope * slope), scale * 2 * slope, (2 * random(2) - 1) * std::numbers::pi_v<float>,
                        0.88F * (random(3) - 0.5F)};
    }
    return table;
}();

/// Draws one frame of a world.
class Painter {
public:
    Painter(const Simulation& sim, float fraction)
        : sim_(sim), fraction_(fraction),
          idle_phase_(static_cast<std::uint32_t>((static_cast<double>(sim.elapsed % idle_cycle_ticks) + fraction_) *
                                                 (full_cycle / idle_cycle_ticks))) {}

    /// Calls `emit(instance)` for the staff of a chain.
    template <class Emit>
    void paint_chain(std::uint32_t index, Emit& emit) const {
        const Chain chain = sim_.chains[index];
        const ChainDetails details = sim_.chains.details(index);
        const Point start = Point::at(details.start_mm), end = Point::at(details.end_mm);
        const double share_per_slot = 1.0 / chain.slot_count;
        const double phase_per_tick = 65535.0 / chain.handoff_ticks;
        sim_.chains.for_each_slot(index, sim_.elapsed, [&](std::uint32_t slot, std::uint32_t timer) {
            if (!sim_.chains.staffed(chain, slot)) return;
            Instance instance = blank(sim_.chains.holder(chain, slot));
            place(instance, start, end, (slot + 0.5) * share_per_slot);
            instance.yaw = details.yaw;
            instance.room = details.room;
            if (timer != none) {
                // The half keeps rounding from taking a finished pass below the last phase.
                const double phase = (chain.handoff_ticks - timer + fraction_) * phase_per_tick + 0.5;
                instance.phase = static_cast<std::uint16_t>(std::min(phase, 65535.0));
                instance.clip = Clip::pass;
                instance.item = chain.resource;
                instance.flags = Instance::has_item;
            }
            emit(instance);
        });
    }

    /// A worker who is not in a slot.
    [[nodiscard]] Instance roamer(std::uint32_t index) const {
        const Worker& worker = sim_.workers[index];
        Instance instance = blank(index);
        const bool loaded = worker.cargo > 0;
        instance.item = loaded ? worker.resource : no_resource;
        instance.flags = loaded * Instance::has_item | (worker.stance == Stance::queued) * Instance::queued;
        worker.stance == Stance::walking ? walk(instance, worker) : stand(instance, worker);
        return instance;
    }

private:
    static constexpr double full_cycle = 65536;
    static constexpr Tick idle_cycle_ticks = 150;
    static constexpr double walk_cycle_mm = 1300;

    /// In metres. Doubles hold every position to well under a millimetre, however long a link is.
    struct Point {
        double x, y, z;

        static Point at(const Position& mm) { return {mm.x * 0.001, mm.y * 0.001, mm.z * 0.001}; }
    };

    static std::uint32_t cycle_start(std::uint32_t index) { return index * 40503; }
    static const Manner& manner(std::uint32_t index) { return manners[index % manners.size()]; }

    static void place(Instance& instance, const Point& from, const Point& to, double share) {
        instance.x = static_cast<float>(from.x + (to.x - from.x) * share);
        instance.y = static_cast<float>(from.y + (to.y - from.y) * share);
        instance.z = static_cast<float>(from.z + (to.z - from.z) * share);
    }

    /// An idle worker with empty hands, at no place yet.
    [[nodiscard]] Instance blank(std::uint32_t index) const {
        return {.worker = {sim_.workers.ids().bits(index)},
                .key = index,
                .phase = static_cast<std::uint16_t>(cycle_start(index) + idle_phase_),
                .variant = sim_.workers.look(index).variant};
    }

    void stand(Instance& instance, const Worker& worker) const {
        const NodeDesc& node = sim_.graph.node(worker.node);
        const Point at = Point::at(node.position_mm);
        const Manner& own = manner(instance.key);
        instance.x = static_cast<float>(at.x) + own.stand_x;
        instance.y = static_cast<float>(at.y);
        instance.z = static_cast<float>(at.z) + own.stand_z;
        instance.yaw = own.yaw;
        instance.room = node.room;
    }

    void walk(Instance& instance, const Worker& worker) const {
        const Link& link = sim_.graph.link(worker.link);
        const Heading& heading = sim_.graph.heading(worker.link);
        const std::array ends{&sim_.graph.node(link.other_end(worker.node)), &sim_.graph.node(worker.node)};
        const double length = link.length_mm;
        const double walked =
            std::min(worker.progress_mm(link.length_mm, sim_.elapsed) + fraction_ * worker.speed, length);
        place(instance, Point::at(ends[0]->position_mm), Point::at(ends[1]->position_mm), walked / length);
        instance.x += heading.side_x * manner(instance.key).lane;
        instance.z += heading.side_z * manner(instance.key).lane;
        instance.yaw = heading.yaw[worker.node == link.a];
        instance.room = ends[2 * walked >= length]->room;
        const auto stride = static_cast<std::int64_t>(walked * (full_cycle / walk_cycle_mm));
        instance.phase = static_cast<std::uint16_t>(cycle_start(instance.key) + stride);
        instance.clip = worker.cargo > 0 ? Clip::carry : Clip::walk;
    }

    const Simulation& sim_;
    double fraction_;
    std::uint32_t idle_phase_;
};

/// Fills `out` with `convert(instance)` for as many workers as fit, and returns the part that it filled.
template <class Out, class Convert>
BRIGADE_FLATTEN Result<std::span<Out>> draw(const Simulation& sim, std::span<Out> out, float fraction,
                                            Convert convert) {
    if (const bool in_range = fraction >= 0 && fraction <= 1; !in_range) {
        return Status{Code::invalid, "fraction must be from 0 to 1"};
    }
    const Painter painter(sim, fraction);
    std::size_t count = 0;
    const auto emit = [&](const Instance& instance) {
        if (count < out.size()) out[count++] = convert(instance);
    };
    for (std::uint32_t index = 0; index < sim.chains.ids().high_mark() && count < out.size(); ++index) {
        if (sim.chains.details(index).staffed > 0) painter.paint_chain(index, emit);
    }
    for (std::uint32_t index = 0; index < sim.workers.ids().high_mark() && count < out.size(); ++index) {
        if (sim.workers.look(index).roaming) emit(painter.roamer(index));
    }
    return out.first(count);
}

} // namespace brigade::detail
