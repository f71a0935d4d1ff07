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

private:
    struct Digests {
        explicit Digests(Memory& memory) : of_entity(memory) {}

        Buffer<std::uint64_t> of_entity;
        std::uint32_t count = 0;
        std::uint64_t sum = 0;
    };

    bool make_room(Simulation& sim);

    std::array<Digests, Description::Entities::size> kinds_;
    bool watching_ = false;
};

} // namespace brigade::detail
