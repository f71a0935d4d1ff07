#pragma once

#include "helpers/printing.hpp"
#include "helpers/saving.hpp"
#include "snapshots/scenes/mayor.hpp"
#include "snapshots/scenes/village.hpp"

#include <brigade/replay.hpp>
#include <gmock/gmock.h>

#include <string>

namespace brigade::test {

/// Where the envelope keeps what.
inline constexpr std::size_t version_at = 8, size_at = 12, header_end = 20;

inline Bytes recorded(World& world) {
    const std::span<const std::byte> bytes = world.recording().value();
    return {bytes.begin(), bytes.end()};
}

/// Of a busy village under a mayor, for so many rounds.
inline Bytes village_recording(std::uint32_t rounds, std::uint32_t checksum_every) {
    World world = busy_village().world;
    world.start_recording(checksum_every).or_abort();
    Mayor(1).govern(world, rounds);
    return recorded(world);
}

/// Empty if the worlds are equal.
inline std::string first_difference_of(const World& ours, const World& theirs) {
    Difference first;
    return ours.diff(theirs, {&first, 1})->empty() ? "" : first.message().c_str();
}

/// Matches a `Status` by its code and a part of its message.
inline auto is_refusal(Code code, const std::string& words) {
    const auto message = [](const Status& status) { return std::string(status.message().c_str()); };
    return testing::AllOf(testing::Field(&Status::code, code), testing::ResultOf(message, testing::HasSubstr(words)));
}

} // namespace brigade::test
