#include "routing/planner.hpp"

namespace brigade::detail {

void Planner::note_change(std::uint32_t /*node*/) {}
void Planner::forget() {}
bool Planner::update() { return true; }
bool Planner::keep_up() { return true; }

Found Planner::route(PlanScratch& scratch, std::uint32_t from, std::uint32_t to) const {
    return scratch.plain_.route(graph_, from, to, scratch.hops_);
}

Found Planner::nearest(PlanScratch& scratch, std::uint32_t from, std::span<const std::uint32_t> targets,
                       std::uint32_t& position) const {
    const Found found = scratch.plain_.nearest(graph_, from, targets, position);
    return found == Found::yes ? route(scratch, from, targets[position]) : found;
}

Found Planner::plan(std::uint32_t from, std::uint32_t to, std::span<const Hop>& hops) {
    const Found found = route(scratch_, from, to);
    hops = scratch_.hops();
    return found;
}

} // namespace brigade::detail
