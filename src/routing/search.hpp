#pragma once

#include "routing/graph.hpp"
#include "support/buffer.hpp"

#include <cstdint>
#include <span>

namespace brigade::detail {

/// A way out of a node.
struct Exit {
    std::uint32_t to;
    std::uint32_t travel_mm;
    std::uint32_t link;
};

/// Dijkstra's search, over its own copy of a small graph of two-way links, laid out by node.
class Search {
public:
    explicit Search(Memory& memory)
        : first_exit_(memory), exits_(memory), distances_(memory), ways_(memory), in_order_(memory), heap_(memory) {}

    [[nodiscard]] bool reserve(std::uint32_t nodes, std::uint32_t links);

    /// Takes a new copy if the graph is not the one that it has. It must have reserved for that graph.
    void load(const Graph& graph);

    /// Finds the distance of every node from `origin`, and its way there.
    void run(std::uint32_t origin);

    /// At any one node; at least 1.
    [[nodiscard]] std::uint32_t most_exits() const { return most_exits_; }

    /// For each node, the exit on a shortest route to the origin that has the lowest link number.
    [[nodiscard]] std::span<const std::uint16_t> ways() const { return ways_.first(node_count_); }

    [[nodiscard]] const Exit& exit(std::uint32_t node, std::uint32_t way) const {
        return exits_[first_exit_[node] + way];
    }

private:
    Buffer<std::uint32_t> first_exit_;
    Buffer<Exit> exits_;
    Buffer<std::uint64_t> distances_;
    Buffer<std::uint16_t> ways_;
    Buffer<std::uint64_t> in_order_;
    Buffer<std::uint64_t> heap_;
    std::uint64_t fingerprint_ = 0;
    std::uint32_t node_count_ = 0;
    std::uint32_t most_exits_ = 1;
};

} // namespace brigade::detail
