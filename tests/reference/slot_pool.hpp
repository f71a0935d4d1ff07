#pragma once

#include "reference/table.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>

namespace brigade::reference {

/// The numbers `[0, size)`, handed out in ranges.
class SlotPool {
public:
    explicit SlotPool(std::uint32_t size = 0) {
        if (size > 0) free_[0] = size;
    }

    /// The start of the lowest free range that is long enough, or `none`.
    std::uint32_t take(std::uint32_t length) {
        const auto fit = std::ranges::find_if(free_, [&](const auto& range) { return range.second >= length; });
        if (fit == free_.end()) return none;
        const auto [start, available] = *fit;
        free_.erase(fit);
        if (available > length) free_[start + length] = available - length;
        used_ += length;
        return start;
    }

    void give_back(std::uint32_t start, std::uint32_t length) {
        used_ -= length;
        const auto range = free_.emplace(start, length).first;
        merge_with_next(range);
        if (range != free_.begin()) merge_with_next(std::prev(range));
    }

    std::uint32_t used() const { return used_; }

    /// Lengths by start.
    const std::map<std::uint32_t, std::uint32_t>& free_ranges() const { return free_; }

private:
    void merge_with_next(std::map<std::uint32_t, std::uint32_t>::iterator range) {
        const auto next = free_.find(range->first + range->second);
        if (next == free_.end()) return;
        range->second += next->second;
        free_.erase(next);
    }

    std::map<std::uint32_t, std::uint32_t> free_;
    std::uint32_t used_ = 0;
};

} // namespace brigade::reference
