#include "routing/planning/tabulation.hpp"

namespace brigade::detail {

Prepared Tabulation::run(std::span<const Placement> placements) {
    const std::uint64_t size = std::uint64_t{graph_.links().count()} + graph_.nodes().count();
    placements_ = placements;
    steps_ = 0;
    step_limit_ = (size + 1024) << 14;
    byte_limit_ = (size + 1024) << 8;
    pending_.clear();
    if (!hierarchy_.homes.extend(graph_.nodes().high_mark(), none)) return Prepared::no_memory;
    for (const Placement placed : placements) {
        const Link& link = graph_.link(link_in(placed));
        hierarchy_.house(link.a, leaf_in(placed));
        hierarchy_.house(link.b, leaf_in(placed));
        hierarchy_.dearest_mm = std::max(hierarchy_.dearest_mm, link.travel_mm);
    }
    std::uint64_t rework = 0;
    return refresh(0, rework);
}

void Tabulation::release() {
    for (Array<std::uint32_t>* array : {&matrix_, &marks_, &pending_}) array->release();
}

/// Afterwards its crossings are either kept, or the last of those pending, and the steps that they took are added.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than `depth_limit`
Prepared Tabulation::refresh(std::uint32_t index, std::uint64_t& rework_above) {
    const Region& region = hierarchy_.regions[index];
    if (!region.stale && region.keeps_crossings) return Prepared::yes;
    if (hierarchy_.table_bytes() > byte_limit_) return Prepared::unsuited;
    if (region.is_leaf()) return tabulate_leaf(index) ? Prepared::yes : Prepared::no_memory;
    std::uint64_t rework = 0;
    for (const std::uint32_t half : region.halves) {
        if (const Prepared prepared = refresh(half, rework); prepared != Prepared::yes) return prepared;
    }
    const Prepared prepared = tabulate_fork(index, rework);
    if (!region.keeps_crossings) rework_above += rework;
    return prepared;
}

bool Tabulation::push_crossings(const Region& region, const std::uint32_t* rows, std::size_t stride) {
    const std::size_t start = pending_.size();
    if (!pending_.resize(start + region.crossing_count())) return false;
    for (std::uint32_t from = 0; from < region.border; ++from) {
        std::copy_n(rows + from * stride, region.crossings_in_row(from),
                    pending_.begin() + start + region.crossing_row(from));
    }
    return true;
}

std::span<const std::uint32_t> Tabulation::last_crossings(const Region& region) const {
    return std::span<const std::uint32_t>(pending_).last(region.crossing_count());
}

void Tabulation::keep_crossings(const Region& region, std::byte* table) {
    const std::span<const std::uint32_t> crossings = last_crossings(region);
    with_width(region.wide_crossings, table, [&](auto* kept) { region.packer().pack(crossings, kept); });
    pending_.set_size(pending_.size() - crossings.size());
}

} // namespace brigade::detail
