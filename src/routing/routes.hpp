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
        : graph_(graph), search_(memory), row_of_(memory), destinations_(memory), ways_(memory),
          fields_(memory, complete_since_) {}

    /// Makes room for a graph of this size, after which `want` cannot fail.
    [[nodiscard]] bool reserve(std::uint32_t nodes, std::uint32_t links);
    [[nodiscard]] bool reserve_rows(std::uint32_t nodes, std::uint32_t destinations);

    /// Forgets every destination.
    void clear();

    /// After a rewind: whether it has been cleared since that moment, and so may lack destinations.
    [[nodiscard]] bool cleared_since() const { return complete_since_ != clearings_; }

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

    /// Copies the rows of another world with the same graph, if there is memory, to spare the searches.
    void adopt(const Routes& other);

    /// Wants one destination and updates; on failure it is not left wanted.
    [[nodiscard]] bool prepare(std::uint32_t destination);

    [[nodiscard]] bool ready(std::uint32_t destination) const {
        return fingerprint_ == graph_.fingerprint() && row_of_[destination] < rows_filled_;
    }

    /// Starts fetching the way from a node, and returns where it is kept. The destination must be ready, connected to
    /// the node and not the node.
    [[nodiscard]] std::uint64_t find_way(std::uint32_t node, std::uint32_t destination) const {
        assert(ready(destination) && node != destination);
        const std::uint64_t bit = row_of_[destination] * row_bits_ + std::uint64_t{node} * way_bits_;
        prefetch(&ways_[static_cast<std::size_t>(bit / word_bits)]);
        return bit;
    }
    [[nodiscard]] const Exit& exit(std::uint32_t node, std::uint64_t way_at) const {
        const std::uint32_t word = ways_[static_cast<std::size_t>(way_at / word_bits)];
        return search_.exit(node, word >> (way_at % word_bits) & way_mask_);
    }

    template <class Visit>
    void for_each_hop(std::uint32_t from, std::uint32_t destination, Visit visit) const {
        while (from != destination) {
            const Exit& next = exit(from, find_way(from, destination));
            visit(Hop{next.link, from = next.to});
        }
    }

private:
    static constexpr std::uint32_t word_bits = 32;

    static constexpr std::uint64_t words_in_row(std::uint32_t nodes, std::uint32_t way_bits) {
        return (std::uint64_t{nodes} * way_bits + word_bits - 1) / word_bits;
    }

    bool reserve_words(std::uint64_t words);
    void lay_out(std::uint32_t way_bits);
    bool fill_rows();
    void pack_row(std::span<const std::uint16_t> ways, std::uint32_t* row) const;

    const Graph& graph_;
    Search search_;
    Buffer<std::uint32_t> row_of_; ///< For each node that there is room for.
    List<std::uint32_t> destinations_;
    /// A row for each destination. A way takes as few bits as the busiest node allows: two on a grid, which keeps far
    /// more of the table in the processor's cache.
    Buffer<std::uint32_t, Access::random> ways_;
    std::uint64_t row_bits_ = 0;
    std::uint32_t way_bits_ = 0;
    std::uint32_t way_mask_ = 0;
    std::size_t rows_filled_ = 0;
    std::uint64_t fingerprint_ = 0; ///< Of the graph that the rows were filled from.
    std::uint64_t clearings_ = 0;
    std::uint64_t complete_since_ = 0; ///< As `clearings_`, but a rewind takes it back.
    StateFields fields_;
};

} // namespace brigade::detail
