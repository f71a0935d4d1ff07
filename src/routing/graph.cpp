#include "routing/graph.hpp"

#include <cmath>
#include <cstdlib>

namespace brigade::detail {
namespace {

std::uint64_t squared_distance(std::int32_t from, std::int32_t to) {
    const auto distance = static_cast<std::uint64_t>(std::abs(std::int64_t{to} - from));
    return distance * distance;
}

} // namespace

std::uint32_t straight_length_mm(const Position& from, const Position& to) {
    constexpr std::uint64_t longest = 0xFFFFFFFF;
    const std::uint64_t square = saturating_add(
        saturating_add(squared_distance(from.x, to.x), squared_distance(from.y, to.y)), squared_distance(from.z, to.z));
    return root_rounded_up(std::clamp<std::uint64_t>(square, 1, longest * longest));
}

Heading heading_between(const Position& from, const Position& to) {
    const auto along = [](std::int32_t a, std::int32_t b) { return static_cast<float>(std::int64_t{b} - a); };
    const float yaw = std::atan2(along(from.x, to.x), along(from.z, to.z));
    return {std::cos(yaw), 0, -std::sin(yaw), yaw};
}

bool Graph::reserve_nodes(std::uint32_t capacity) { return nodes_.reserve(capacity) && junctions_.reserve(capacity); }

bool Graph::reserve_links(std::uint32_t capacity) { return links_.reserve(capacity) && headings_.reserve(capacity); }

void Graph::clear() {
    node_count_ = link_count_ = 0;
    most_links_ = 1;
    fingerprint_ = 0;
    generation_ = generation_ % last_generation + 1;
}

std::uint32_t Graph::add_node(const NodeDesc& desc) {
    const std::uint32_t node = node_count_++;
    nodes_.edit(node) = desc;
    junctions_.edit(node) = {.links = 0, .island = node, .next_on_island = node, .island_size = 1};
    note_change(0);
    return node;
}

std::uint32_t Graph::add_link(const GraphLink& desc) {
    const Position& a = nodes_[desc.a].position_mm;
    const Position& b = nodes_[desc.b].position_mm;
    const std::uint32_t length_mm = desc.length_mm != 0 ? desc.length_mm : straight_length_mm(a, b);
    const std::uint32_t link = link_count_++;
    links_.edit(link) = {desc.a, desc.b, desc.capacity, length_mm};
    headings_.edit(link) = {heading_between(a, b), heading_between(b, a)};
    most_links_ = std::max({most_links_, ++junctions_.edit(desc.a).links, ++junctions_.edit(desc.b).links});
    join_islands(junctions_[desc.a].island, junctions_[desc.b].island);
    note_change(std::uint64_t{desc.a} << 32 | desc.b);
    note_change(length_mm);
    return link;
}

/// Renames the smaller island, so no node is renamed more than log2(n) times and `connected` never has to search.
void Graph::join_islands(std::uint32_t a, std::uint32_t b) {
    if (a == b) return;
    if (junctions_[a].island_size < junctions_[b].island_size) std::swap(a, b);
    for (std::uint32_t node = b; junctions_[node].island == b; node = junctions_[node].next_on_island) {
        junctions_.edit(node).island = a;
    }
    junctions_.edit(a).island_size += junctions_[b].island_size;
    std::swap(junctions_.edit(a).next_on_island, junctions_.edit(b).next_on_island);
}

} // namespace brigade::detail
