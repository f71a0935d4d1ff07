#pragma once

#include <algorithm>
#include <cstdint>
#include <random>

namespace brigade::test {

/// Seeded draws that are the same on every platform, which those of the standard distributions are not.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t bits() { return engine_(); }

    /// From 0 to `bound - 1`, or 0 if the bound is 0.
    std::uint32_t below(std::uint64_t bound) { return bound == 0 ? 0 : static_cast<std::uint32_t>(bits() % bound); }

    bool one_in(std::uint32_t odds) { return below(odds) == 0; }

    /// From 1 to `most`, and often near either end however large that is.
    std::uint32_t up_to(std::uint32_t most) {
        if (one_in(3)) return 1 + below(std::min(most, 6U));
        return most - below(one_in(6) ? std::min(most, 3U) : most);
    }

private:
    std::mt19937_64 engine_;
};

} // namespace brigade::test
