#pragma once

#include "reference/table.hpp"

#include <brigade/descriptions.hpp>

#include <cstdint>
#include <vector>

namespace brigade::reference {

struct Link {
    std::uint32_t a = none;
    std::uint32_t b = none;
    std::uint32_t capacity = 0;
    std::uint32_t length_mm = 0;
    std::uint32_t walkers = 0;
    std::vector<std::uint32_t> queue = {};
    std::uint64_t waited_ticks = 0;

    std::uint32_t other_end(std::uint32_t node) const { return node == a ? b : a; }
};

/// Nodes, links and shortest routes.
class Graph {
public:
    static constexpr std::uint64_t no_route = ~std::uint64_t{0};
    static constexpr std::size_t most_links_at_a_node = 65535;

    explicit Graph(std::uint32_t generation = 1) : generation_(generation) {}

    NodeId add_node(const NodeDesc& desc);
    LinkId add_link(const GraphLink& desc);

    std::uint32_t generation() const { return generation_; }
    const std::vector<NodeDesc>& nodes() const { return nodes_; }
    const std::vector<Link>& links() const { return links_; }
    std::vector<Link>& links() { return links_; }
    std::size_t links_at(std::uint32_t node) const { return exits_[node].size(); }

    NodeId node_id(std::uint32_t index) const { return {index < nodes_.size() ? id_bits(index) : 0}; }
    LinkId link_id(std::uint32_t index) const { return {index < links_.size() ? id_bits(index) : 0}; }
    bool contains(NodeId id) const { return id && id == node_id(id.index()); }
    bool contains(LinkId id) const { return id && id == link_id(id.index()); }

    /// For each node, the length of its shortest route to `goal`, or `no_route`.
    std::vector<std::uint64_t> distances_to(std::uint32_t goal) const;

    bool reaches(std::uint32_t from, std::uint32_t goal) { return from == goal || ways_to(goal)[from] != no_way; }

    /// The lowest-numbered link at `from` that lies on a shortest route to `goal`.
    std::uint32_t next_link(std::uint32_t from, std::uint32_t goal) { return exits_[from][ways_to(goal)[from]].link; }

private:
    struct Exit {
        std::uint32_t link, to, length_mm;
    };
    /// A position among the exits of a node.
    using Way = std::uint16_t;
    static constexpr Way no_way = 0xFFFF;

    std::uint64_t id_bits(std::uint32_t index) const { return std::uint64_t{generation_} << 32 | (index + 1); }
    const std::vector<Way>& ways_to(std::uint32_t goal);

    std::uint32_t generation_;
    std::vector<NodeDesc> nodes_;
    std::vector<Link> links_;
    std::vector<std::vector<Exit>> exits_; ///< By node, in order of link number.
    std::vector<std::vector<Way>> ways_;   ///< By goal and node. Filled on demand, and dropped by every edit.
};

} // namespace brigade::reference
