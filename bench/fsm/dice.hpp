#pragma once

#include "../../examples/fsm/crowd.hpp"

#include <cstdint>

namespace brigade::bench {

/// Random numbers for the baselines, as cheap as they come: one multiplication and one addition for a roll.
class Dice {
public:
    std::uint32_t roll() {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<std::uint32_t>(state_ >> 32);
    }

private:
    std::uint64_t state_ = 1;
};

/// A roll below this means that one of so many independent chances has come up, so one roll serves for them all.
constexpr std::uint32_t within(int tries, double chance = crowd::change_chance) {
    double all_fail = 1;
    for (int i = 0; i < tries; ++i) all_fail *= 1 - chance;
    return static_cast<std::uint32_t>((1 - all_fail) * 4294967296.0);
}

inline constexpr std::uint32_t dies = within(1, crowd::death_chance);
inline constexpr std::uint32_t goes_back = within(1), takes_first = within(2), takes_second = within(3);

} // namespace brigade::bench
