#include "routing/planning/hierarchy.hpp"

namespace brigade::detail {
namespace {

std::size_t shape_bytes(const Region& region) {
    return in_whole_words(region.is_leaf() ? LeafTables::shape_bytes(region) : ForkTables::shape_bytes(region));
}

} // namespace

std::uint32_t Hierarchy::place_at_home(std::uint32_t node) const {
    const Region& home = regions[homes[node]];
    const std::uint32_t* nodes = home.is_leaf() ? leaf_tables(home).nodes : fork_tables(home).nodes;
    return static_cast<std::uint32_t>(std::find(nodes, nodes + home.front(), node) - nodes);
}

Prepared Hierarchy::divide(std::uint32_t leaf) {
    if (regions[leaf].depth + 1U == depth_limit) return Prepared::unsuited;
    if (!regions.make_room(2)) return Prepared::no_memory;
    regions[leaf].links = 0;
    for (std::uint32_t& half : regions[leaf].halves) {
        half = regions.size();
        regions.push_in_room({.parent = leaf, .depth = static_cast<std::uint8_t>(regions[leaf].depth + 1)});
    }
    return Prepared::yes;
}

void Hierarchy::house(std::uint32_t node, std::uint32_t leaf) {
    std::uint32_t home = homes[node] == none ? leaf : homes[node];
    for (std::uint32_t other = leaf; home != other;) {
        std::uint32_t& deeper = regions[home].depth > regions[other].depth ? home : other;
        deeper = regions[deeper].parent;
    }
    homes[node] = home;
}

bool Hierarchy::give_block(std::uint32_t index) {
    Region& region = regions[index];
    const std::size_t bytes = region.number_bytes() + shape_bytes(region);
    if (!find_room(index, 1 + bytes / sizeof(Unit))) return false;
    region.pattern = none;
    std::memset(block_of(region), 0, bytes);
    return true;
}

void Hierarchy::share_shape(std::uint32_t index) {
    Region& region = regions[index];
    region.pattern = patterns.match({shape_of(region), shape_bytes(region)});
    if (region.pattern == none) return;
    Unit& head = units_[region.block];
    assert(region.block + head.units == units_.size());
    head.units = static_cast<std::uint32_t>(1 + region.number_bytes() / sizeof(Unit));
    units_.set_size(region.block + head.units);
}

bool Hierarchy::find_room(std::uint32_t region, std::uint64_t units) {
    if (const std::uint32_t old = regions[region].block; old != none) {
        if (units <= units_[old].units) return true;
        units_[old].region = none;
        unused_units_ += units_[old].units;
        units += units / 8; // What has grown once will grow again.
    }
    if (units > units_.room() && unused_units_ > units_.size() / 64) close_gaps();
    const std::uint32_t block = units_.size();
    const std::uint64_t size = block + units;
    // A first preparation grows from nothing and is trimmed afterwards; a repair needs only a little more.
    const std::uint64_t spare =
        patterns.is_open() ? std::max<std::uint64_t>(size / 2, std::uint64_t{regions.size()} * 256) : size / 16;
    if (size >= none || (units > units_.room() && !units_.reserve(size + spare)) || !units_.resize(size)) return false;
    units_[block] = {region, static_cast<std::uint32_t>(units)};
    regions[region].block = block;
    return true;
}

void Hierarchy::close_gaps() {
    std::uint32_t kept = 0;
    for (std::uint32_t block = 0; block < units_.size();) {
        const Unit head = units_[block];
        if (head.region != none) {
            std::memmove(&units_[kept], &units_[block], head.units * sizeof(Unit));
            regions[head.region].block = std::exchange(kept, kept + head.units);
        }
        block += head.units;
    }
    units_.set_size(kept);
    unused_units_ = 0;
}

bool Hierarchy::trim() {
    return patterns.close() && units_.shrink(units_.size() / 24) && regions.shrink(regions.size() / 16);
}

void Hierarchy::release() {
    regions.release();
    homes.release();
    patterns.release();
    units_.release();
    unused_units_ = 0;
    dearest_mm = 0;
}

} // namespace brigade::detail
