#include "support/id_pool.hpp"

namespace brigade::detail {

bool IdPool::is_dense() const {
    std::uint32_t expected = count_;
    for (std::uint32_t index = first_free_; index != none; index = next_free_[index]) {
        if (index != expected++) return false;
    }
    return expected == high_mark_;
}

bool IdPool::restore() {
    const auto reusable = [&](std::uint32_t index) { return index < high_mark_ && stamps_[index] < retire_at_; };
    std::uint32_t living = 0, unlisted = 0;
    bool used = true;
    for (std::uint32_t index = 0; index < high_mark_; ++index) {
        used &= generation(index) > 0;
        living += alive(index);
        unlisted += reusable(index);
    }
    count_ = living;
    for (std::uint32_t index = first_free_; index != none; index = next_free_[index]) {
        if (!reusable(index) || unlisted-- == 0) return false;
    }
    return used && unlisted == 0;
}

} // namespace brigade::detail
