#pragma once

#include "routing/planning/plain_search.hpp"

namespace brigade::detail {

/// For the goals that are in demand, the first link of the route from every node. A goal gets its tree when the
/// searches for it have taken as long as growing one does.
class GoalTrees {
public:
    /// For all trees together, but there is always room for one.
    static constexpr std::uint64_t budget_bytes = 8 << 20;
    /// On a larger graph there is one tree, for a goal that is asked for many times in a row.
    static constexpr std::uint32_t small_graph_nodes = 1U << 15;

    GoalTrees(Memory& memory, const Graph& graph) : graph_(graph), demands_(memory), asked_(memory), links_(memory) {}

    void clear();

    [[nodiscard]] bool has(std::uint32_t goal) const { return tree_of(goal) != none; }
    /// The goal must have a tree.
    Found route(std::uint32_t from, std::uint32_t goal, Array<Hop>& hops) const;
    /// A search for this goal took as long as settling `effort` nodes does.
    void note_search(std::uint32_t goal, std::uint64_t effort, PlainSearch& search);

private:
    struct Demand {
        std::uint32_t effort = 0;
        std::uint32_t tree = none; ///< Where it begins among the links.
    };

    [[nodiscard]] std::uint32_t tree_of(std::uint32_t goal) const {
        if (goal < demands_.size() && demands_[goal].tree != none) return demands_[goal].tree;
        return goal == last_trees_goal_ ? last_tree_ : none;
    }
    bool grow(std::uint32_t goal, std::uint32_t tree, PlainSearch& search);

    const Graph& graph_;
    Array<Demand> demands_; ///< By node, on a small graph.
    Array<std::uint32_t> asked_;
    Array<std::uint32_t> links_;
    std::uint32_t latest_goal_ = none;
    std::uint64_t latest_effort_ = 0;
    /// The last tree that there is room for goes from goal to goal.
    std::uint32_t last_tree_ = none, last_trees_goal_ = none;
};

} // namespace brigade::detail
