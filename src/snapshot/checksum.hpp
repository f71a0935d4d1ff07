#pragma once

#include "snapshot/description.hpp"

#include <array>
#include <cstdint>

namespace brigade::detail {

/// Visits the whole world.
Checksums full_checksums(const Simulation& sim);

/// The same values, for the price of what changed. A subsystem's checksum is the sum of its entities' digests, so an
/// entity's old digest can be taken out and its new one put in.
class RunningChecksums {
public:
    explicit RunningChecksums(Memory& memory);

    /// Without memory for the digests, it visits the whole world.
    Checksums update(Simulation& sim);

    /// Watching slows every tick, so it ends when nobody has asked for long. The next update then visits everything.
    void after_step(Simulation& sim, Tick ticks) {
        if (!watching_) return;
        ticks_unasked_ += ticks;
        if (ticks_unasked_ > patience_ticks) stop_watching(sim);
    }

private:
    static constexpr Tick patience_ticks = 1024;
    struct Digests {
        explicit Digests(Memory& memory) : of_entity(memory) {}

        Buffer<std::uint64_t, Access::random> of_entity;
        std::uint32_t count = 0;
        std::uint64_t sum = 0;
    };

    bool make_room(Simulation& sim);
    void stop_watching(Simulation& sim);

    std::array<Digests, Description::Entities::size> kinds_;
    Tick ticks_unasked_ = 0;
    bool watching_ = false;
};

} // namespace brigade::detail
