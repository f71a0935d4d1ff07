#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

/// For all that `vectorised` runs, which has to be compiled as part of it.
#ifdef __GNUC__
#define BRIGADE_INLINE __attribute__((always_inline))
#else
#define BRIGADE_INLINE
#endif

namespace brigade::detail {

/// The hierarchy holds distances below this, and takes the rest for endless. The sum of two never overflows.
inline constexpr std::uint32_t endless = 0x7FFFFFFF;

/// A table whose distances all fit is kept in 16 bits, as multiples of a unit that divides the cost of every link.
using Narrow = std::uint16_t;
inline constexpr Narrow narrow_endless = 0xFFFF;

constexpr std::uint32_t widened(std::uint32_t distance, std::uint32_t /*unit*/) { return distance; }
constexpr std::uint32_t widened(Narrow distance, std::uint32_t unit) {
    return distance == narrow_endless ? endless : distance * unit;
}

/// Puts distances into tables.
class Packer {
public:
    /// A multiple of an odd number is divided by multiplying with its inverse, which Newton's method finds.
    explicit Packer(std::uint32_t unit)
        : too_far_(static_cast<std::uint32_t>(std::min<std::uint64_t>(std::uint64_t{unit} * narrow_endless, endless))),
          twos_(std::countr_zero(unit)), inverse_(unit >> twos_) {
        for (int round = 0; round < 4; ++round) inverse_ *= 2 - (unit >> twos_) * inverse_;
    }

    [[nodiscard]] bool needs_width(std::span<const std::uint32_t> distances) const {
        std::uint32_t wide = 0;
        for (const std::uint32_t distance : distances) wide |= distance - too_far_ < endless - too_far_ ? 1 : 0;
        return wide != 0;
    }

    static void pack(std::span<const std::uint32_t> distances, std::uint32_t* kept) {
        std::ranges::copy(distances, kept);
    }
    void pack(std::span<const std::uint32_t> distances, Narrow* kept) const {
        for (const std::uint32_t distance : distances) {
            *kept++ = static_cast<Narrow>((distance >> twos_) * inverse_ | (distance == endless ? narrow_endless : 0));
        }
    }

private:
    std::uint32_t too_far_, twos_, inverse_;
};

inline constexpr std::uint32_t lane_count = 8;

constexpr std::uint32_t in_whole_lanes(std::uint32_t count) { return (count + lane_count - 1) & ~(lane_count - 1); }

/// Eight distances that are worked on at once.
class Lanes {
public:
    Lanes() = default;
    explicit Lanes(const std::uint32_t* values) { std::memcpy(&values_, values, sizeof values_); }
    /// GCC makes one instruction of this, and several of a vector literal.
    explicit Lanes(std::uint32_t value) {
        std::array<std::uint32_t, lane_count> copies;
        for (std::uint32_t& copy : copies) copy = value;
        std::memcpy(&values_, copies.data(), sizeof values_);
    }
    Lanes(const std::uint32_t* values, const Lanes& /*unit*/) : Lanes(values) {}
    void store(std::uint32_t* values) const { std::memcpy(values, &values_, sizeof values_); }

    [[nodiscard]] std::uint32_t least() const {
        std::uint32_t least = values_[0];
        for (std::uint32_t lane = 1; lane < lane_count; ++lane) least = std::min<std::uint32_t>(least, values_[lane]);
        return least;
    }

#ifdef __GNUC__
    Lanes(const Narrow* values, const Lanes& unit) {
        const Vector wide = {values[0], values[1], values[2], values[3], values[4], values[5], values[6], values[7]};
        values_ = (wide * unit.values_ & endless) | (Vector(wide == narrow_endless) >> 1);
    }

    /// Lowers each to `a + b`, if that is less.
    void relax(const Lanes& a, const Lanes& b) {
        const Vector sum = a.values_ + b.values_, old = values_;
        values_ = sum < old ? sum : old;
    }
    /// Sets to `mark` those in which `a + b` is `sum`.
    void mark_sums(const Lanes& a, const Lanes& b, const Lanes& sum, const Lanes& mark) {
        values_ = a.values_ + b.values_ == sum.values_ ? mark.values_ : values_;
    }

private:
    using Vector [[gnu::vector_size(4 * lane_count)]] = std::uint32_t;
#else
    Lanes(const Narrow* values, const Lanes& unit) {
        for (std::uint32_t lane = 0; lane < lane_count; ++lane)
            values_[lane] = widened(values[lane], unit.values_[lane]);
    }

    void relax(const Lanes& a, const Lanes& b) {
        for (std::uint32_t lane = 0; lane < lane_count; ++lane) {
            values_[lane] = std::min(values_[lane], a.values_[lane] + b.values_[lane]);
        }
    }
    void mark_sums(const Lanes& a, const Lanes& b, const Lanes& sum, const Lanes& mark) {
        for (std::uint32_t lane = 0; lane < lane_count; ++lane) {
            if (a.values_[lane] + b.values_[lane] == sum.values_[lane]) values_[lane] = mark.values_[lane];
        }
    }

private:
    using Vector = std::array<std::uint32_t, lane_count>;
#endif

    Vector values_;
};

#if defined(__GNUC__) && defined(__x86_64__) && !defined(__AVX2__) && !defined(_WIN32)
template <class Work>
[[gnu::target("avx2"), gnu::flatten]] void run_with_avx2(const Work& work) {
    work();
}

/// Runs a loop over `Lanes`. Plain x86-64 has no instruction for the lesser of two, so it is compiled a second time.
template <class Work>
void vectorised(const Work& work) {
    __builtin_cpu_supports("avx2") ? run_with_avx2(work) : work();
}
#else
template <class Work>
void vectorised(const Work& work) {
    work();
}
#endif

} // namespace brigade::detail
