#pragma once

#include "support/integer.hpp"

#include <bit>
#include <cstdint>

namespace brigade::detail {

/// Folds a sequence of integers into 64 bits, the same on every machine. It finds accidents, not forgeries.
class Digest {
public:
    constexpr void add(std::uint64_t value) {
        state_ = std::rotl(state_ + scramble(value + 1), 23) * 0x9E3779B97F4A7C15;
    }

    [[nodiscard]] std::uint64_t value() const { return scramble(state_); }

private:
    std::uint64_t state_ = 1;
};

} // namespace brigade::detail
