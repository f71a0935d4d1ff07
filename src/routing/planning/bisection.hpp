#pragma once

#include "routing/planning/patches.hpp"

namespace brigade::detail {

/// Cuts sets of patches in two, through few nodes. It lines them up in several ways, and for each finds the least cut
/// between the two ends of the line by a maximum flow.
class Bisection {
public:
    Bisection(Memory& memory, Patches& patches)
        : patches_(patches.patches), arcs_(patches.arcs), marks_(memory), spare_(memory), line_(memory), queue_(memory),
          path_(memory), best_(memory) {}

    [[nodiscard]] bool reserve();

    struct Cut {
        std::uint32_t first_half = 0; ///< How many patches it has.
        std::uint64_t weight = 0;
    };
    /// Puts the first half of two or more patches before the second, and drops the arcs between them.
    Cut cut(std::span<std::uint32_t> set);

private:
    struct Mark {
        std::uint32_t level; ///< Its distance from the sources, or `none`.
        std::uint32_t arc;   ///< The first that may still lead to them.
        bool sink;
        bool first_half;
    };

    void sweep_from(std::uint32_t patch);
    void clear_levels(std::span<const std::uint32_t> set);
    bool consider_pieces(std::span<const std::uint32_t> set);
    void consider_axis(std::span<const std::uint32_t> set, std::uint32_t axis);
    void consider_flow();
    bool find_levels(std::uint32_t sources);
    void line_up_depth_first(std::uint32_t first);
    std::uint32_t begin_flow();
    void drain_into(std::uint32_t sink);
    template <class InFirstHalf>
    void consider(std::span<const std::uint32_t> set, InFirstHalf in_first_half);
    void drop_cut_arcs(Patches::Patch& patch, bool first_half);

    Array<Patches::Patch>& patches_;
    Array<Patches::Arc>& arcs_;
    Array<Mark> marks_;
    Array<std::uint32_t> spare_; ///< What more can flow along each arc.
    Array<std::uint32_t> line_, queue_, path_;
    Array<std::uint32_t> best_; ///< The first half of the best cut so far.
    std::uint64_t best_weight_ = 0, best_score_ = 0;
    std::uint64_t flow_ = 0, flow_steps_ = 0;
};

} // namespace brigade::detail
