#include "reference/graph.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <queue>
#include <utility>

namespace brigade::reference {
namespace {

std::uint32_t straight_length_mm(const Position& from, const Position& to) {
    constexpr std::uint64_t longest = 0xFFFFFFFF;
    std::uint64_t square = 0;
    for (const auto axis : {&Position::x, &Position::y, &Position::z}) {
        const auto side = static_cast<std::uint64_t>(std::abs(std::int64_t{to.*axis} - from.*axis));
        if (side * side > longest * longest - square) return longest;
        square += side * side;
    }
    // The float is only a first guess, and never too high.
    auto length = static_cast<std::uint64_t>(std::max(1.0, std::sqrt(static_cast<double>(square)) - 1));
    while (length * length < square) ++length;
    return static_cast<std::uint32_t>(length);
}

} // namespace

NodeId Graph::add_node(const NodeDesc& desc) {
    nodes_.push_back(desc);
    exits_.emplace_back();
    ways_.clear();
    return node_id(static_cast<std::uint32_t>(nodes_.size() - 1));
}

LinkId Graph::add_link(const GraphLink& desc) {
    const auto index = static_cast<std::uint32_t>(links_.size());
    const std::uint32_t length_mm = desc.length_mm != 0
                                        ? desc.length_mm
                                        : straight_length_mm(nodes_[desc.a].position_mm, nodes_[desc.b].position_mm);
    links_.push_back({.a = desc.a, .b = desc.b, .capacity = desc.capacity, .length_mm = length_mm});
    exits_[desc.a].push_back({index, desc.b, length_mm});
    exits_[desc.b].push_back({index, desc.a, length_mm});
    ways_.clear();
    return link_id(index);
}

std::vector<std::uint64_t> Graph::distances_to(std::uint32_t goal) const {
    using Reached = std::pair<std::uint64_t, std::uint32_t>;
    std::vector<std::uint64_t> distances(nodes_.size(), no_route);
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier;
    distances[goal] = 0;
    frontier.emplace(0, goal);
    while (!frontier.empty()) {
        const auto [distance, node] = frontier.top();
        frontier.pop();
        if (distance > distances[node]) continue;
        for (const Exit& exit : exits_[node]) {
            if (distance + exit.length_mm >= distances[exit.to]) continue;
            distances[exit.to] = distance + exit.length_mm;
            frontier.emplace(distances[exit.to], exit.to);
        }
    }
    return distances;
}

const std::vector<Graph::Way>& Graph::ways_to(std::uint32_t goal) {
    ways_.resize(nodes_.size());
    std::vector<Way>& ways = ways_[goal];
    if (!ways.empty()) return ways;

    const std::vector<std::uint64_t> distances = distances_to(goal);
    ways.assign(nodes_.size(), no_way);
    for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
        if (node == goal || distances[node] == no_route) continue;
        const auto first = std::ranges::find_if(
            exits_[node], [&](const Exit& exit) { return exit.length_mm + distances[exit.to] == distances[node]; });
        ways[node] = static_cast<Way>(first - exits_[node].begin());
    }
    return ways;
}

} // namespace brigade::reference
