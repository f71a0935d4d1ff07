#pragma once

#include "routing/graph.hpp"
#include "routing/search.hpp"
#include "support/buffer.hpp"

#include <cstdint>

namespace brigade::detail {

/// The way from every node to each destination that was ever asked for. It is a cache: what it holds changes how
/// long a call takes, and never a result.
class Routes {
public:
    Routes(Memory& memory, const Graph& graph)
        : graph_(graph), search_(memory), row_of_(memory), destinations_(memory), ways_(memory) {}

    /// Makes room for a graph of this size, after which `want` cannot fail.
    [[nodiscard]] bool reserve(std::uint32_t nodes, std::uint32_t links);
    [[nodiscard]] bool reserve_rows(std::uint32_t nodes, std::uint32_t destinations);

    /// Forgets every destination.
    void clear();

    /// The next `update` will cover this destination.
    void want(std::uint32_t destination) {
        if (row_of_[destination] != none) return;
        row_of_[destination] = static_cast<std::uint32_t>(destinations_.size());
        destinations_.push(destination);
    }

    /// Searches for the new destinations, or for all if the graph has changed. False if there is no memory.
    [[nodiscard]] bool update() {
        return (fingerprint_ == graph_.fingerprint() && rows_filled_ == destinations_.size()) || fill_rows();
    }

    /// Wants one destination and updates; on failure it is not left wanted.
    [[nodiscard]] bool prepare(std::uint32_t destination);

    [[nodiscard]] bool ready(std::uint32_t destination) const {
        return fingerprint_ == graph_.fingerprint() && row_of_[destination] < rows_filled_;
    }

    /// Where the way from a node is kept. The destination must be ready, connected to the node and not the node.
    [[nodiscard]] const std::uint16_t& way(std::uint32_t node, std::uint32_t destination) const {
        assert(ready(destination) && graph_.connected(node, destination));
        return ways_[row_of_[destination] * row_length_ + node];
    }
    [[nodiscard]] const Exit& exit(std::uint32_t node, std::uint16_t way) const { return search_.exit(node, way); }

    [[nodiscard]] std::uint64_t length_mm(std::uint32_t from, std::uint32_t destination) const;

private:
    bool fill_rows();

    const Graph& graph_;
    Search search_;
    Buffer<std::uint32_t> row_of_; ///< For each node that there is room for.
    List<std::uint32_t> destinations_;
    Buffer<std::uint16_t> ways_;
    std::size_t row_length_ = 0;
    std::size_t rows_filled_ = 0;
    std::uint64_t fingerprint_ = 0; ///< Of the graph that the rows were filled from.
};

} // namespace brigade::detail
