#pragma once

#include "routing/planning/hierarchy.hpp"

namespace brigade::detail {

/// A link and the leaf that holds it, in a number that sorts by leaf and then link.
using Placement = std::uint64_t;

constexpr Placement placement(std::uint32_t leaf, std::uint32_t link) { return std::uint64_t{leaf} << 32 | link; }
constexpr std::uint32_t leaf_in(Placement placed) { return static_cast<std::uint32_t>(placed >> 32); }
constexpr std::uint32_t link_in(Placement placed) { return static_cast<std::uint32_t>(placed); }

inline std::int64_t coordinate(const Graph& graph, std::uint32_t node, std::uint32_t axis) {
    const Position& position = graph.node(node).position_mm;
    return std::array{position.x, position.y, position.z}[axis];
}

/// Divides a graph into the regions of an empty hierarchy, all stale, and lists the links of the leaves in order.
Prepared dissect(Memory& memory, const Graph& graph, Hierarchy& hierarchy, Array<Placement>& placements);

/// Brings the regions into line with edits, and leaves those stale that they touch.
class Rearrangement {
public:
    Rearrangement(const Graph& graph, Hierarchy& hierarchy, Memory& memory)
        : graph_(graph), hierarchy_(hierarchy), leaves_(memory), holders_(memory), first_holder_(memory), kept_(memory),
          nodes_(memory) {}

    /// `changed` is ascending. Lists the links of the stale leaves in order.
    Prepared run(std::span<const std::uint32_t> changed, Array<Placement>& placements);

private:
    /// One of the leaves that have a changed node.
    struct Holder {
        std::uint32_t leaf, next;
    };

    [[nodiscard]] std::uint32_t position_of(std::uint32_t node) const;
    bool find_holders(std::uint32_t position, std::uint32_t region, std::uint32_t place);
    bool hold(std::uint32_t position, std::uint32_t leaf);
    bool keep_links(std::uint32_t leaf, Array<Placement>& placements);
    bool place_new_links(Array<Placement>& placements);
    bool place(std::uint32_t link, std::uint32_t a, std::uint32_t b, Array<Placement>& placements);
    Prepared divide_if_full(std::span<Placement> links);

    const Graph& graph_;
    Hierarchy& hierarchy_;
    std::span<const std::uint32_t> changed_;
    Array<std::uint32_t> leaves_;
    Array<Holder> holders_;
    Array<std::uint32_t> first_holder_;
    Array<std::uint32_t> kept_; ///< The links between changed nodes that have a leaf.
    Array<std::uint32_t> nodes_;
};

/// The placements of one leaf, from the front of a list that is in order.
template <class P>
std::span<P> first_leaf(std::span<P> placements) {
    const auto other = [&](Placement placed) { return leaf_in(placed) != leaf_in(placements[0]); };
    return {placements.begin(), std::ranges::find_if(placements, other)};
}

} // namespace brigade::detail
