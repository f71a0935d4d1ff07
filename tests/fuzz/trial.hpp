#pragma once

#include "helpers/saving.hpp"

#include <cstdint>
#include <source_location>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace brigade::test {

/// Small enough to keep each run short.
inline constexpr LoadLimits fuzzing_limits{.memory_bytes = 1U << 19, .resources = 64};

/// Aborts, which libFuzzer reports with the input.
void require(bool holds, std::source_location where = std::source_location::current());

/// The file with a correct size and integrity value, so that what it holds is looked at.
Bytes resealed(std::span<const std::byte> file);

/// Reads, draws, commands, steps, saves and rewinds a world, and aborts if that breaks one of its promises.
void put_on_trial(World& world);

} // namespace brigade::test
