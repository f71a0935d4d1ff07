#pragma once

#include "support/hints.hpp"
#include "support/memory.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace brigade::detail::fsm {

/// Fetches the next slice's data into the cache, a little at a time, while kernels work on the present one. They
/// visit memory state by state, in an order that the processor cannot foresee.
class Lookahead {
public:
    /// More would not fit into the cache beside the slice in hand.
    static constexpr std::size_t most_bytes = std::size_t{640} << 10;

    /// Starts over, for a slice whose kernels are expected to visit this many pages.
    void restart(std::size_t visits) {
        count_ = current_ = 0;
        bytes_ = 0;
        expected_visits_ = std::max<std::size_t>(visits, 1);
        visits_ = 0;
    }

    void add(std::span<const std::byte> region) {
        if (count_ == regions_.size() || bytes_ + region.size() > most_bytes) return;
        regions_[count_++] = region;
        bytes_ += region.size();
        lines_per_visit_ = bytes_ / cache_line / expected_visits_ + 1;
    }

    [[nodiscard]] bool active() const { return current_ < count_; }
    [[nodiscard]] std::size_t visits() const { return visits_; }

    void advance(std::size_t visits) {
        visits_ += visits;
        for (std::size_t lines = visits * lines_per_visit_; lines != 0 && active();) {
            std::span<const std::byte>& region = regions_[current_];
            const std::size_t bytes = std::min(region.size(), lines * cache_line);
            for (std::size_t at = 0; at < bytes; at += cache_line) prefetch(&region[at]);
            lines -= (bytes + cache_line - 1) / cache_line;
            region = region.subspan(bytes);
            current_ += region.empty();
        }
    }

private:
    std::array<std::span<const std::byte>, 8> regions_;
    std::size_t count_ = 0, current_ = 0, bytes_ = 0;
    std::size_t visits_ = 0, expected_visits_ = 1, lines_per_visit_ = 0;
};

} // namespace brigade::detail::fsm
