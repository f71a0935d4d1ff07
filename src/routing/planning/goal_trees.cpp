#include "routing/planning/goal_trees.hpp"

#include <bit>

namespace brigade::detail {

void GoalTrees::clear() {
    while (!asked_.empty()) demands_[asked_.pop()] = {};
    links_.clear();
    latest_goal_ = last_tree_ = last_trees_goal_ = none;
}

Found GoalTrees::route(std::uint32_t from, std::uint32_t goal, Array<Hop>& hops) const {
    const std::uint32_t* first_links = links_.begin() + tree_of(goal);
    hops.clear();
    for (std::uint32_t node = from; node != goal;) {
        const std::uint32_t link = first_links[node];
        if (link == none) return Found::no;
        node = graph_.link(link).other_end(node);
        if (!hops.push({link, node})) return Found::out_of_memory;
    }
    return Found::yes;
}

void GoalTrees::note_search(std::uint32_t goal, std::uint64_t effort, PlainSearch& search) {
    const std::uint32_t nodes = graph_.nodes().high_mark(), tree = links_.size();
    const bool room_for_more = nodes <= small_graph_nodes &&
                               (std::uint64_t{tree} + 2 * std::uint64_t{nodes}) * sizeof(std::uint32_t) <= budget_bytes;
    if (room_for_more) {
        if (!demands_.extend(nodes, {}) || (demands_[goal].effort == 0 && !asked_.push(goal))) return;
        Demand& demand = demands_[goal];
        demand.effort = static_cast<std::uint32_t>(std::min<std::uint64_t>(demand.effort + effort + 1, nodes));
        if (demand.effort == nodes && grow(goal, tree, search)) demand.tree = tree;
        return;
    }
    latest_effort_ = (std::exchange(latest_goal_, goal) == goal ? latest_effort_ : 0) + effort;
    if (latest_effort_ < nodes) return;
    if (last_tree_ == none) last_tree_ = tree;
    last_trees_goal_ = grow(goal, last_tree_, search) ? goal : none;
}

bool GoalTrees::grow(std::uint32_t goal, std::uint32_t tree, PlainSearch& search) {
    const std::uint32_t nodes = graph_.nodes().high_mark();
    const std::uint64_t end = std::uint64_t{tree} + nodes;
    const std::uint64_t capacity = std::max(
        end, std::min(std::bit_ceil(end), nodes <= small_graph_nodes ? budget_bytes / sizeof(std::uint32_t) : 0));
    if (!links_.reserve(capacity) || !search.tree(graph_, goal, {links_.begin() + tree, nodes})) return false;
    links_.set_size(static_cast<std::size_t>(end));
    return true;
}

} // namespace brigade::detail
