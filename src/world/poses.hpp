#pragma once

// Where workers are drawn.

#include "logistics/chains.hpp"

#include <brigade/map.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace brigade::detail {

/// x, y and z in metres, and yaw. Working on all four alike lets the compiler use one vector instruction for them.
struct Pose {
    std::array<float, 4> lanes;

    static Pose at(const NodeDesc& node) {
        constexpr std::array<float, 4> scale{0.001F, 0.001F, 0.001F, 0};
        const auto mm = std::bit_cast<std::array<std::int32_t, 4>>(node);
        return each([&](std::size_t lane) { return static_cast<float>(mm[lane]) * scale[lane]; });
    }

    template <class Lane>
    static Pose each(Lane lane) {
        return {{lane(0), lane(1), lane(2), lane(3)}};
    }
    friend Pose operator+(const Pose& a, const Pose& b) {
        return each([&](std::size_t lane) { return a.lanes[lane] + b.lanes[lane]; });
    }
    friend Pose operator-(const Pose& a, const Pose& b) {
        return each([&](std::size_t lane) { return a.lanes[lane] - b.lanes[lane]; });
    }
    friend Pose operator*(const Pose& a, const Pose& b) {
        return each([&](std::size_t lane) { return a.lanes[lane] * b.lanes[lane]; });
    }
    friend Pose operator*(const Pose& a, float factor) {
        return each([&](std::size_t lane) { return a.lanes[lane] * factor; });
    }
};

/// What keeps workers from standing inside each other. It depends only on a worker's index.
struct Manner {
    Pose standing; ///< From its node.
    Pose lane;     ///< Scales a heading: how far it keeps to the side of its link.
};

inline constexpr std::array<Manner, 256> manners = [] {
    std::array<Manner, 256> table{};
    for (std::size_t index = 0; index < table.size(); ++index) {
        const auto random = [&](int which) {
            return static_cast<float>(scramble(4 * index + which + 1) >> 48) / 65536;
        };
        // A point of the unit circle, with no call of sine.
        const float slope = 2 * random(0) - 1;
        const float scale = (0.45F + 1.5F * random(1)) / (1 + slope * slope) * (index % 2 == 0 ? 1.0F : -1.0F);
        const float yaw = (2 * random(2) - 1) * std::numbers::pi_v<float>;
        const float aside = 0.88F * (random(3) - 0.5F);
        table[index] = {{{scale * (1 - slope * slope), 0, scale * 2 * slope, yaw}}, {{aside, 0, aside, 1}}};
    }
    return table;
}();

/// The slots of a chain without bends.
class StraightLine {
public:
    StraightLine(const Chains& chains, std::uint32_t index) {
        const ChainDetails& details = chains.details(index);
        const Pose start = Pose::at({details.start_mm});
        step_ = (Pose::at({details.end_mm}) - start) * (1 / static_cast<float>(chains[index].slot_count));
        first_ = start + step_ * 0.5F + Pose{{0, 0, 0, details.yaw}};
    }

    [[nodiscard]] Pose pose(std::uint32_t slot) const {
        return first_ + step_ * static_cast<float>(static_cast<std::int32_t>(slot));
    }

private:
    Pose first_, step_;
};

/// The slots of a chain with bends, evenly spaced along the whole line. Ask for them in ascending order.
class BentLine {
public:
    BentLine(const Chains& chains, std::uint32_t index) : last_(chains.bend_count(index) + 1) {
        std::uint32_t at = last_;
        corners_[at] = chains.details(index).end_mm;
        chains.for_each_bend(index, [&](const Position& bend) { corners_[--at] = bend; });
        corners_[0] = chains.details(index).start_mm;
        for (std::uint32_t stretch = 0; stretch < last_; ++stretch) spacing_ += length(stretch);
        spacing_ /= chains[index].slot_count;
        turn_into(0);
    }

    Pose pose(std::uint32_t slot) {
        const double along = (slot + 0.5) * spacing_;
        while (along > begins_ + length_ && stretch_ + 1 < last_) {
            begins_ += length_;
            turn_into(stretch_ + 1);
        }
        const Pose from = Pose::at({corners_[stretch_]}), to = Pose::at({corners_[stretch_ + 1]});
        const auto share = static_cast<float>(length_ > 0 ? (along - begins_) / length_ : 0);
        return from + (to - from) * share + Pose{{0, 0, 0, yaw_}};
    }

private:
    [[nodiscard]] double length(std::uint32_t stretch) const {
        const Position &from = corners_[stretch], &to = corners_[stretch + 1];
        const double x = 1.0 * to.x - from.x, y = 1.0 * to.y - from.y, z = 1.0 * to.z - from.z;
        return std::sqrt(x * x + y * y + z * z);
    }

    void turn_into(std::uint32_t stretch) {
        stretch_ = stretch;
        length_ = length(stretch);
        yaw_ = staff_yaw(corners_[stretch], corners_[stretch + 1]);
    }

    std::array<Position, most_bends + 2> corners_;
    std::uint32_t last_;
    std::uint32_t stretch_ = 0;
    double spacing_ = 0, begins_ = 0, length_ = 0;
    float yaw_ = 0;
};

} // namespace brigade::detail
