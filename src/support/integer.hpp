#pragma once

#include <algorithm>
#include <cstdint>

namespace brigade::detail {

/// An absent index.
inline constexpr std::uint32_t none = 0xFFFFFFFF;

inline constexpr std::uint64_t largest_u64 = ~std::uint64_t{0};

constexpr std::uint64_t saturating_add(std::uint64_t a, std::uint64_t b) { return a + std::min(b, largest_u64 - a); }

constexpr std::uint64_t saturating_multiply(std::uint64_t a, std::uint64_t b) {
    return b != 0 && a > largest_u64 / b ? largest_u64 : a * b;
}

/// The least root whose square is at least `square`, which must be at most (2^32-1)^2.
constexpr std::uint32_t root_rounded_up(std::uint64_t square) {
    std::uint64_t below = 0;
    for (std::uint64_t bit = 1U << 31; bit != 0; bit >>= 1) {
        if ((below | bit) * (below | bit) < square) below |= bit;
    }
    return static_cast<std::uint32_t>(square == 0 ? 0 : below + 1);
}

/// Spreads every bit of a value over the whole result, one to one.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 32)) * 0x9E3779B97F4A7C15;
    value = (value ^ (value >> 29)) * 0xBF58476D1CE4E5B9;
    return value ^ (value >> 32);
}

/// The capacity to grow to when `needed` is more than there is: geometric, so that adding one by one is linear.
constexpr std::uint32_t grown(std::uint32_t needed, std::uint32_t limit) {
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(std::uint64_t{needed} + needed / 2 + 15, limit));
}

} // namespace brigade::detail
