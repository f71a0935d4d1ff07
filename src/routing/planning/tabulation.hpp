#pragma once

#include "routing/planning/layout.hpp"

namespace brigade::detail {

/// Works out the tables of the stale regions, from the leaves up.
class Tabulation {
public:
    Tabulation(const Graph& graph, Hierarchy& hierarchy, Memory& memory)
        : graph_(graph), hierarchy_(hierarchy), matrix_(memory), marks_(memory), pending_(memory), nodes_(memory),
          places_(memory) {}

    /// `placements` has the links of the stale leaves, in order.
    Prepared run(std::span<const Placement> placements);

    void release();

private:
    /// The links of a leaf, between its own numbers for their ends.
    struct Sketch {
        std::array<std::uint32_t, leaf_limit> nodes;
        std::array<LeafEnds, leaf_limit> ends;
        std::array<std::array<std::uint32_t, 2>, leaf_limit> costs;
    };

    Prepared refresh(std::uint32_t index, std::uint64_t& rework_above);

    bool tabulate_leaf(std::uint32_t index);
    void sketch_leaf(std::uint32_t index, std::span<const Placement> links, Sketch& sketch);
    void search_leaf(const Region& leaf, const Sketch& sketch);
    void mark_steps(const Region& leaf, const Sketch& sketch);

    Prepared tabulate_fork(std::uint32_t index, std::uint64_t& rework);
    bool list_front(std::uint32_t index);
    void pour(const Region& fork, std::uint32_t side);
    void eliminate(const Region& fork);
    bool store_fork(std::uint32_t index, std::uint64_t rework);

    /// Appends the crossings of a region to those pending, from rows that are `stride` apart.
    bool push_crossings(const Region& region, const std::uint32_t* rows, std::size_t stride);
    [[nodiscard]] std::span<const std::uint32_t> last_crossings(const Region& region) const;
    /// Moves them from those pending to a table.
    void keep_crossings(const Region& region, std::byte* table);

    const Graph& graph_;
    Hierarchy& hierarchy_;
    std::span<const Placement> placements_;
    Array<std::uint32_t> matrix_, marks_;
    Array<std::uint32_t> pending_; ///< A stack of the crossings that are not kept, for the forks above.
    Array<std::uint32_t> nodes_;
    Array<std::array<std::uint16_t, 2>> places_;
    std::uint64_t steps_ = 0, step_limit_ = 0, byte_limit_ = 0;
};

} // namespace brigade::detail
