#pragma once

#include "support/buffer.hpp"
#include "support/integer.hpp"

#include <cstdint>

namespace brigade::detail {

/// An id is `stamp << 32 | (index + 1)`, and a stamp is `kind << 30 | generation`.
constexpr std::uint64_t id_bits(std::uint32_t stamp, std::uint32_t index) {
    return std::uint64_t{stamp} << 32 | (index + 1);
}

inline constexpr std::uint32_t generation_bits = 30;
inline constexpr std::uint32_t last_generation = (1U << generation_bits) - 1;

/// Hands out the indices of one kind of entity, and tells live ids from stale ones.
class IdPool {
public:
    /// `kind` is 1 to 3. An index whose generation reaches `retire_at` is never used again.
    IdPool(Memory& memory, std::uint32_t kind, std::uint32_t retire_at = last_generation)
        : stamps_(memory), freed_(memory), kind_(kind), retire_at_(retire_at) {}

    [[nodiscard]] bool reserve(std::uint32_t capacity) { return stamps_.reserve(capacity) && freed_.reserve(capacity); }

    /// How many indices will have been used after the next `add`: the capacity that it needs.
    [[nodiscard]] std::uint32_t high_mark_after_add() const { return high_mark_ + (freed_.empty() ? 1 : 0); }

    /// Takes the most recently freed index, or else the lowest that was never used.
    std::uint32_t add() {
        if (freed_.empty()) {
            stamps_.edit(high_mark_) = 0;
            freed_.push(high_mark_++);
        }
        const std::uint32_t index = freed_.pop();
        stamps_.edit(index) = kind_ << generation_bits | (stamps_[index] + 1);
        ++count_;
        return index;
    }

    void remove(std::uint32_t index) {
        assert(alive(index));
        free(index);
        --count_;
    }

    /// Removes everything. The indices are then used again in ascending order.
    void clear() {
        freed_.clear();
        for (std::uint32_t index = high_mark_; index-- > 0;) free(index);
        count_ = 0;
    }

    [[nodiscard]] bool contains(std::uint64_t bits) const {
        const std::uint32_t index = static_cast<std::uint32_t>(bits) - 1;
        return index < high_mark_ && bits >> (32 + generation_bits) == kind_ && stamps_[index] == bits >> 32;
    }

    [[nodiscard]] bool alive(std::uint32_t index) const { return stamps_[index] > last_generation; }
    [[nodiscard]] std::uint32_t generation(std::uint32_t index) const { return stamps_[index] & last_generation; }
    [[nodiscard]] std::uint64_t bits(std::uint32_t index) const { return id_bits(stamps_[index], index); }
    [[nodiscard]] std::uint32_t count() const { return count_; }
    [[nodiscard]] std::uint32_t high_mark() const { return high_mark_; }

    template <class Visit>
    void for_each_alive(Visit visit) const {
        for (std::uint32_t index = 0; index < high_mark_; ++index) {
            if (alive(index)) visit(index);
        }
    }

    template <class Visitor>
    void describe(Visitor& visit) const {
        visit("high_mark", high_mark_);
        for (std::uint32_t index = 0; index < high_mark_; ++index) visit("stamp", stamps_[index]);
        for (const std::uint32_t index : freed_) visit("freed", index);
    }

private:
    void free(std::uint32_t index) {
        stamps_.edit(index) = generation(index);
        if (stamps_[index] < retire_at_) freed_.push(index);
    }

    Table<std::uint32_t> stamps_; ///< The kind is left out while the index is not alive.
    List<std::uint32_t> freed_;
    std::uint32_t kind_;
    std::uint32_t retire_at_;
    std::uint32_t high_mark_ = 0;
    std::uint32_t count_ = 0;
};

} // namespace brigade::detail
