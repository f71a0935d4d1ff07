#pragma once

#include "routing/graph.hpp"
#include "support/buffer.hpp"

#include <cstdint>
#include <span>

namespace brigade::detail {

/// Which nodes are joined by links that are open both ways. It is a cache: worked out when first asked for, and from
/// then on repaired at each edit, for the price of the smaller of the two parts that are joined or parted.
class Islands {
public:
    Islands(Memory& memory, const Graph& graph) : graph_(graph), labels_(memory), visits_(memory), queue_(memory) {}

    [[nodiscard]] bool reserve(std::uint32_t nodes);

    void forget() { known_ = false; }
    [[nodiscard]] bool known() const { return known_; }
    void work_out();

    /// They must be known.
    [[nodiscard]] bool together(std::uint32_t a, std::uint32_t b) const { return labels_[a] == labels_[b]; }

    // Each is called just after the edit.
    void on_node_added(std::uint32_t node);
    void on_joined(std::uint32_t a, std::uint32_t b);
    void on_parted(std::uint32_t a, std::uint32_t b);

private:
    std::span<const std::uint32_t> smaller_part(std::uint32_t a, std::uint32_t b);
    bool has_numbers_left();

    const Graph& graph_;
    Buffer<std::uint32_t> labels_;
    Buffer<std::uint32_t> visits_; ///< The number of the latest search to reach each node.
    Buffer<std::uint32_t> queue_;
    std::uint32_t next_number_ = 0; ///< For labels and searches alike.
    bool known_ = false;
};

} // namespace brigade::detail
