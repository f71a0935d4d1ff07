#pragma once

#include "routing/planning/hierarchy.hpp"

namespace brigade::detail {

/// The distances between one end of a route and the fronts of the regions around it, each by ways within that region.
class Climb {
public:
    explicit Climb(Memory& memory) : distances_(memory) {}

    /// Begins at the home of a node, which it must have. Distances are to the node if it is the goal, else from it.
    [[nodiscard]] bool begin(const Graph& graph, const Hierarchy& hierarchy, std::uint32_t node, bool is_goal);
    /// Goes on to the parent of the region that it is in.
    [[nodiscard]] bool ascend(const Hierarchy& hierarchy);

    [[nodiscard]] std::uint32_t region() const { return rungs_[depth_].region; }
    [[nodiscard]] std::uint32_t depth() const { return depth_; }
    [[nodiscard]] std::uint32_t home_depth() const { return home_depth_; }
    [[nodiscard]] std::uint32_t region_at(std::uint32_t depth) const { return rungs_[depth].region; }
    [[nodiscard]] bool passed(std::uint32_t region, std::uint32_t depth) const {
        return depth <= home_depth_ && rungs_[depth].region == region;
    }
    /// The node's number in the front of its home.
    [[nodiscard]] std::uint32_t place() const { return place_; }

    /// In a leaf, for all its nodes; in a fork, for the inner nodes, in whole lanes.
    [[nodiscard]] const std::uint32_t* distances_at(std::uint32_t depth) const {
        return distances_.begin() + rungs_[depth].first;
    }
    /// The same for any region, or null if it is not around the node.
    [[nodiscard]] const std::uint32_t* distances_in(std::uint32_t region, std::uint32_t depth) const {
        return passed(region, depth) ? distances_at(depth) : nullptr;
    }
    [[nodiscard]] std::uint32_t nearest_border() const { return nearest_border_; }
    /// If the goal's home is a leaf, the steps to it, as in the leaf's own table.
    [[nodiscard]] const std::uint8_t* steps() const { return steps_.data(); }

private:
    struct Rung {
        std::uint32_t region, first, first_border;
    };

    std::uint32_t* add_rung(std::uint32_t index, const Region& region);
    void search_leaf(const Graph& graph, const Region& leaf, const LeafTables& tables, std::uint32_t* distances);
    void spread(const Region& fork, const ForkTables& tables, std::uint32_t* distances);
    void note_nearest_border(const Region& region);

    Array<std::uint32_t> distances_;
    std::array<Rung, depth_limit> rungs_{};
    std::array<std::uint8_t, leaf_limit> steps_{};
    std::uint32_t depth_ = 0, home_depth_ = 0, place_ = 0, nearest_border_ = 0;
    bool is_goal_ = false;
};

} // namespace brigade::detail
