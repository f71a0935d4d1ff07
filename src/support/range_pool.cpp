#include "support/range_pool.hpp"

namespace brigade::detail {

RangePool::RangePool(Memory& memory, std::uint32_t size)
    : gaps_(memory), size_(size), fields_(memory, top_, used_, root_, spare_, gaps_made_) {}

void RangePool::clear() {
    top_ = used_ = gaps_made_ = 0;
    root_ = spare_ = none;
}

std::uint32_t RangePool::find(std::uint32_t length) const {
    assert(length > 0);
    if (longest(root_) < length) return length <= size_ - top_ ? top_ : none;
    for (std::uint32_t at = root_;;) {
        const Gap& gap = gaps_[at];
        const bool fits_lower = longest(gap.lower) >= length;
        if (!fits_lower && gap.length >= length) return gap.start;
        at = fits_lower ? gap.lower : gap.higher;
    }
}

std::uint32_t RangePool::take(std::uint32_t length) {
    const std::uint32_t start = find(length);
    assert(start != none);
    used_ += length;
    if (start == top_) {
        top_ += length;
    } else if (const std::uint32_t rest = erase(start) - length; rest > 0) {
        insert(start + length, rest);
    }
    return start;
}

void RangePool::take_above(std::uint32_t start, std::uint32_t length) {
    assert(start >= top_);
    if (start > top_) insert(top_, start - top_);
    top_ = start + length;
    used_ += length;
}

void RangePool::give_back(std::uint32_t start, std::uint32_t length) {
    used_ -= length;
    std::uint32_t adjoining = none;
    for (std::uint32_t at = root_; at != none;) {
        const Gap& gap = gaps_[at];
        if (gap.start + gap.length == start) adjoining = gap.start;
        at = gap.start < start ? gap.higher : gap.lower;
    }
    if (adjoining != none) {
        length += erase(adjoining);
        start = adjoining;
    }
    if (start + length == top_) {
        top_ = start;
    } else {
        insert(start, length + erase(start + length));
    }
}

std::uint32_t RangePool::refresh(std::uint32_t gap) {
    Gap& record = gaps_.edit(gap);
    record.longest = std::max({record.length, longest(record.lower), longest(record.higher)});
    return gap;
}

// NOLINTBEGIN(misc-no-recursion): the treap is about log2(n) deep.

/// Gaps that begin at `start` or later go to the higher half.
RangePool::Halves RangePool::split(std::uint32_t tree, std::uint32_t start) {
    if (tree == none) return {none, none};
    Gap& gap = gaps_.edit(tree);
    if (gap.start < start) {
        const Halves halves = split(gap.higher, start);
        gap.higher = halves.lower;
        return {refresh(tree), halves.higher};
    }
    const Halves halves = split(gap.lower, start);
    gap.lower = halves.higher;
    return {halves.lower, refresh(tree)};
}

std::uint32_t RangePool::join(std::uint32_t lower, std::uint32_t higher) {
    if (lower == none) return higher;
    if (higher == none) return lower;
    if (scramble(gaps_[lower].start) > scramble(gaps_[higher].start)) {
        gaps_.edit(lower).higher = join(gaps_[lower].higher, higher);
        return refresh(lower);
    }
    gaps_.edit(higher).lower = join(lower, gaps_[higher].lower);
    return refresh(higher);
}

// NOLINTEND(misc-no-recursion)

void RangePool::insert(std::uint32_t start, std::uint32_t length) {
    const std::uint32_t gap = spare_ == none ? gaps_made_++ : std::exchange(spare_, gaps_[spare_].lower);
    gaps_.edit(gap) = {start, length, length, none, none};
    const Halves halves = split(root_, start);
    root_ = join(join(halves.lower, gap), halves.higher);
}

/// Returns the length of the gap that began at `start`, or 0 if there was none.
std::uint32_t RangePool::erase(std::uint32_t start) {
    const Halves before = split(root_, start);
    const Halves after = split(before.higher, start + 1);
    root_ = join(before.lower, after.higher);
    if (after.lower == none) return 0;
    gaps_.edit(after.lower).lower = std::exchange(spare_, after.lower);
    return gaps_[after.lower].length;
}

} // namespace brigade::detail
