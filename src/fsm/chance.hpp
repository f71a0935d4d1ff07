#pragma once

// A chance per step as a countdown: the number of tries up to the first success, drawn at once. It is all integer
// arithmetic, and every draw is a function of (seed, step, set, agent, clock), so no order of work can change it.

#include "support/digest.hpp"
#include "support/integer.hpp"

#include <brigade/fsm/values.hpp>

#include <bit>
#include <cstdint>

namespace brigade::detail::fsm {

/// Odds are chances in units of 2^-32.
inline constexpr std::uint64_t certain = std::uint64_t{1} << 32;

/// Scaling by a power of two and truncating are exact on every platform. Only 0 means never.
constexpr std::uint64_t to_odds(double chance) {
    return std::max<std::uint64_t>(static_cast<std::uint64_t>(chance * static_cast<double>(certain)), chance > 0);
}

/// The odds that at least one of two independent tries succeeds. The first are not 0.
constexpr std::uint64_t either(std::uint64_t first, std::uint64_t second) {
    return certain - ((certain - first) * (certain - second) >> 32);
}

/// The highest roll that picks an outcome with these odds, given that one with the odds `total` came about.
constexpr std::uint32_t highest_roll(std::uint64_t odds, std::uint64_t total) {
    return odds == total ? 0xFFFFFFFF : static_cast<std::uint32_t>((odds << 32) / total - 1);
}

/// The binary logarithm of a value from 1 to 2^32, with 58 binary places: each squaring yields one of them.
constexpr std::uint64_t fixed_log2(std::uint64_t value) {
    std::uint64_t log = std::bit_width(value) - 1;
    std::uint64_t mantissa = value << (62 - log);
    for (int place = 0; place < 58; ++place) {
        const std::uint64_t high = mantissa >> 31, low = mantissa & 0x7FFFFFFF;
        mantissa = high * high + (high * low >> 30);
        const std::uint64_t bit = mantissa >> 63;
        log = log << 1 | bit;
        mantissa >>= bit;
    }
    return log;
}

/// -log2(roll / 2^32) with 26 binary places, to within 1 part in 10,000 however small it is. It has no branch, no
/// table and nothing wider than 32 bits, so a loop over it compiles to vector instructions.
class Logarithm {
public:
    constexpr explicit Logarithm(std::uint32_t roll) {
        // Vector units can count leading zeros only by converting to float, which is exact for 24 bits.
        const std::uint32_t bounded = std::max(roll, 256U);
        zeros_ =
            150 - (std::bit_cast<std::uint32_t>(static_cast<float>(static_cast<std::int32_t>(bounded >> 8))) >> 23);
        x_ = 0 - (bounded << zeros_);
    }

    /// The roll is (1 - x) / 2^zeros, with x at most a half. This is -log2(1 - x) / x with 15 binary places, by the
    /// polynomial in 2x that meets it at six Chebyshev points.
    [[nodiscard]] constexpr std::uint32_t ratio() const {
        const auto twice_x = static_cast<std::int32_t>(x_ >> 16);
        const auto term = [=](std::int32_t higher, std::int32_t constant) {
            return (higher * twice_x >> 15) + constant;
        };
        return static_cast<std::uint32_t>(term(term(term(term(term(2505, -1758), 4598), 7520), 23659), 94550)) >> 1;
    }

    [[nodiscard]] constexpr std::uint32_t value(std::uint32_t ratio) const {
        return (zeros_ << 26) + (((x_ >> 16) * ratio + ((x_ & 0xFFFF) * ratio >> 16)) >> 5);
    }
    [[nodiscard]] constexpr std::uint32_t value() const { return value(ratio()); }

private:
    std::uint32_t zeros_ = 0, x_ = 0;
};

/// Draws countdowns for given odds p by inverting their distribution: 1 + floor(log(roll) / log(1 - p)).
class Countdown {
public:
    constexpr explicit Countdown(std::uint64_t odds = certain) {
        if (odds == certain) return;
        const std::uint64_t rate = (std::uint64_t{32} << 58) - fixed_log2(certain - odds);
        factor_ = (largest_u64 >> 1) / (rate << std::countl_zero(rate) >> 32);
        shift_ = static_cast<std::uint32_t>(63 - std::countl_zero(rate));
    }

    /// The tries before the first success, given the `Logarithm` of a roll: fewer than `max_steps`.
    [[nodiscard]] constexpr std::uint32_t failures(std::uint32_t log) const {
        return static_cast<std::uint32_t>(
            std::min<std::uint64_t>(log * factor_ >> shift_, brigade::fsm::max_steps - 1));
    }

private:
    std::uint64_t factor_ = 0;
    std::uint32_t shift_ = 0;
};

/// The key for picking among the outcomes of a clause.
inline std::uint64_t step_key(std::uint64_t seed, Tick step, std::uint32_t set) {
    Digest digest;
    digest.add(seed);
    digest.add(step);
    digest.add(set);
    return digest.value();
}

/// The key for the first, second or later clock of the state that is entered.
constexpr std::uint64_t countdown_key(std::uint64_t step_key, std::uint32_t clock) {
    return scramble(step_key + clock);
}

/// An agent's random number under a key.
constexpr std::uint32_t roll(std::uint64_t key, std::uint32_t index) {
    std::uint32_t bits = (index ^ static_cast<std::uint32_t>(key)) * 0x9E3779B1;
    bits = ((bits ^ bits >> 16) + static_cast<std::uint32_t>(key >> 32)) * 0x85EBCA6B;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35;
    return bits ^ bits >> 16;
}

} // namespace brigade::detail::fsm
