#pragma once

#include "support/id_pool.hpp"
#include "support/table.hpp"

#include <brigade/descriptions.hpp>

#include <array>
#include <cstdint>

namespace brigade::detail {

struct Link {
    std::uint32_t a, b;
    std::uint32_t capacity;
    std::uint32_t length_mm;

    [[nodiscard]] std::uint32_t other_end(std::uint32_t node) const { return a ^ b ^ node; }
};

/// Which way a link runs, for drawing only: x, y and z of a level unit vector across it, and then the yaw.
using Heading = std::array<float, 4>;

/// The straight-line distance, rounded up and held to the lengths that a link can have.
std::uint32_t straight_length_mm(const Position& from, const Position& to);

Heading heading_between(const Position& from, const Position& to);

/// Nodes and the links between them, and which nodes are connected at all.
class Graph {
public:
    /// A route names its next link by a 16-bit position among the links of a node.
    static constexpr std::uint32_t most_links_at_a_node = 65535;

    explicit Graph(Memory& memory)
        : nodes_(memory), junctions_(memory), links_(memory), headings_(memory),
          fields_(memory, node_count_, link_count_, most_links_, generation_, fingerprint_) {}

    [[nodiscard]] bool reserve_nodes(std::uint32_t capacity);
    [[nodiscard]] bool reserve_links(std::uint32_t capacity);

    /// Removes everything, and makes every id stale.
    void clear();
    std::uint32_t add_node(const NodeDesc& desc);
    std::uint32_t add_link(const GraphLink& desc);

    [[nodiscard]] std::uint32_t node_count() const { return node_count_; }
    [[nodiscard]] std::uint32_t link_count() const { return link_count_; }
    [[nodiscard]] const NodeDesc& node(std::uint32_t index) const { return nodes_[index]; }
    [[nodiscard]] const Link& link(std::uint32_t index) const { return links_[index]; }
    [[nodiscard]] const Heading& heading(std::uint32_t link, bool from_b_to_a) const {
        return headings_[link][from_b_to_a];
    }
    [[nodiscard]] std::uint32_t links_at(std::uint32_t node) const { return junctions_[node].links; }

    /// At least 1.
    [[nodiscard]] std::uint32_t most_links_at_any_node() const { return most_links_; }

    [[nodiscard]] bool connected(std::uint32_t a, std::uint32_t b) const {
        return junctions_[a].island == junctions_[b].island;
    }

    /// The default id for `none`, or any other number that is too high.
    [[nodiscard]] NodeId node_id(std::uint32_t index) const {
        return {index < node_count_ ? id_bits(generation_, index) : 0};
    }
    [[nodiscard]] LinkId link_id(std::uint32_t index) const {
        return {index < link_count_ ? id_bits(generation_, index) : 0};
    }
    [[nodiscard]] bool contains(NodeId id) const { return id && node_id(id.index()) == id; }
    [[nodiscard]] bool contains(LinkId id) const { return id && link_id(id.index()) == id; }

    /// Equal for graphs with the same routes, so that whatever was worked out from one can tell when it is outdated.
    [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }

private:
    friend struct Description;
    friend class Restorer;

    struct Junction {
        std::uint32_t links;
        std::uint32_t island;         ///< The same node number for all that are connected.
        std::uint32_t next_on_island; ///< A ring through them.
        std::uint32_t island_size;    ///< Kept at the node that names the island.
    };

    void join_islands(std::uint32_t a, std::uint32_t b);
    void note_change(std::uint64_t what) { fingerprint_ = scramble(fingerprint_ + scramble(what) + 1); }

    Table<NodeDesc> nodes_;
    Table<Junction> junctions_;
    Table<Link> links_;
    Table<std::array<Heading, 2>> headings_;
    std::uint32_t node_count_ = 0;
    std::uint32_t link_count_ = 0;
    std::uint32_t most_links_ = 1;
    std::uint32_t generation_ = 1;
    std::uint64_t fingerprint_ = 0;
    StateFields fields_;
};

} // namespace brigade::detail
