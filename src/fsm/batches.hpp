#pragma once

#include "fsm/slice.hpp"

namespace brigade::detail::fsm {

/// Runs kernels on the agents of a slice that are in one state.
class Batches {
public:
    static constexpr std::size_t most_visits = largest_slice / page_rows;

    /// An agent, by where it is among the selected: `visit * page_rows + row`.
    using Position = std::uint16_t;

    explicit Batches(const Slice& slice);

    /// Selects the agents in a state, and says whether it has any.
    bool select(StateCode code);
    void select_agent(std::uint32_t index);
    /// Drops the rows that are marked in `by_page`.
    void drop_marked(const std::uint64_t* by_page);
    void drop(Position position) { selected_[position / page_rows] &= ~(std::uint64_t{1} << position % page_rows); }
    /// Drops the agents that these gates hold back.
    void drop_gated(Flags gates) { keep_ready(selected_.data(), gates, 0); }

    void update(const Kernel& kernel);
    /// Tests the selected agents for which the clause's gates and least time hold, and lists those who pass.
    /// Up to one entry past the end of the list is overwritten.
    std::span<const Position> test(const Clause& clause, Position* passed);

    [[nodiscard]] std::uint32_t index_at(Position position) const {
        return indices_of(position / page_rows)[position % page_rows];
    }

private:
    [[nodiscard]] const std::uint32_t* indices_of(std::size_t visit) const {
        return roster_.row(slice_.number, order_[visit] * page_rows);
    }
    void keep_ready(std::uint64_t* masks, Flags gates, std::uint32_t least_steps) const;
    void run(const Kernel& kernel, std::uint64_t* masks);

    const Slice& slice_;
    Roster& roster_;
    Batch batch_;
    const std::uint16_t* order_ = nullptr;
    std::uint32_t size_ = 0; ///< The rows in the pages of `order_`; 0 for a single agent.
    std::uint32_t visits_ = 0;
    std::uint16_t single_page_ = 0;
    std::array<std::uint64_t, most_visits> selected_;
};

} // namespace brigade::detail::fsm
