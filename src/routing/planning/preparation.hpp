#pragma once

#include "routing/planning/tabulation.hpp"

namespace brigade::detail {

/// Keeps a hierarchy in step with a graph, by repairs or by building it anew.
class Preparation {
public:
    Preparation(Memory& memory, const Graph& graph)
        : memory_(memory), graph_(graph), hierarchy_(memory), rearrangement_(graph, hierarchy_, memory),
          tabulation_(graph, hierarchy_, memory), placements_(memory), changed_(memory) {}

    void note_change(std::uint32_t node);
    void forget();
    /// If memory runs out, it is as if nothing had ever been prepared.
    [[nodiscard]] bool update();

    [[nodiscard]] bool begun() const { return state_ != State::unprepared; }
    /// The hierarchy, if it is up to date.
    [[nodiscard]] const Hierarchy* current() const {
        return state_ == State::built && changed_.empty() ? &hierarchy_ : nullptr;
    }

private:
    enum class State : std::uint8_t { unprepared, built, outgrown, unsuited };

    Prepared build();
    Prepared repair();

    Memory& memory_;
    const Graph& graph_;
    Hierarchy hierarchy_;
    Rearrangement rearrangement_;
    Tabulation tabulation_;
    Array<Placement> placements_;
    Array<std::uint32_t> changed_;
    State state_ = State::unprepared;
    std::uint64_t changes_until_retry_ = 0;
    std::uint64_t most_regions_ = 0, most_bytes_ = 0; ///< Past these, repairs have worn it out.
};

} // namespace brigade::detail
