#include "routing/planning/bisection.hpp"

namespace brigade::detail {
namespace {

/// The share of a line at each end that a cut leaves whole.
constexpr std::uint32_t end_percent = 25;
/// A flow that takes more steps than this for each patch is given up.
constexpr std::uint64_t flow_steps = 256;

} // namespace

bool Bisection::reserve() {
    const std::uint32_t count = patches_.size();
    return marks_.extend(count, {}) && spare_.resize(arcs_.size()) && line_.reserve(count) && queue_.reserve(count) &&
           path_.reserve(count) && best_.reserve(count);
}

Bisection::Cut Bisection::cut(std::span<std::uint32_t> set) {
    best_score_ = largest_u64;
    if (!consider_pieces(set)) {
        // The sweep ended at an outlying patch, from which another lines them up whatever their positions.
        const std::uint32_t outlying = line_.back();
        clear_levels(set);
        sweep_from(outlying);
        const std::uint32_t middle = marks_[line_[set.size() / 2]].level;
        consider(set, [&](std::uint32_t patch) { return marks_[patch].level < middle; });
        consider_flow();
        for (std::uint32_t axis = 0; axis < 2; ++axis) consider_axis(set, axis);
    }
    for (const std::uint32_t patch : set) marks_[patch].first_half = false;
    for (const std::uint32_t patch : best_) marks_[patch].first_half = true;
    for (const std::uint32_t patch : set) drop_cut_arcs(patches_[patch], marks_[patch].first_half);
    std::ranges::partition(set, [&](std::uint32_t patch) { return marks_[patch].first_half; });
    return {best_.size(), best_weight_};
}

void Bisection::drop_cut_arcs(Patches::Patch& patch, bool first_half) {
    for (std::uint32_t arc = patch.end_arc; arc-- > patch.first_arc;) {
        if (marks_[arcs_[arc].to].first_half == first_half) continue;
        if (arc == --patch.end_arc) continue;
        arcs_[arc] = arcs_[patch.end_arc];
        arcs_[arcs_[arc].reverse].reverse = arc;
    }
}

/// Prefers a light cut and even halves. A cut that leaves nearly all on one side is the last resort.
template <class InFirstHalf>
void Bisection::consider(std::span<const std::uint32_t> set, InFirstHalf in_first_half) {
    std::uint64_t weight = 0, count = 0;
    for (const std::uint32_t patch : set) {
        if (!in_first_half(patch)) continue;
        ++count;
        for (std::uint32_t arc = patches_[patch].first_arc; arc < patches_[patch].end_arc; ++arc) {
            weight += in_first_half(arcs_[arc].to) ? 0 : arcs_[arc].weight;
        }
    }
    if (count == 0 || count == set.size()) return;
    const std::uint64_t evenness = (count << 16) / set.size() * (set.size() - count) / set.size();
    const std::uint64_t score = ((weight + Patches::node_weight) << 24) / (evenness + 1);
    if (score >= best_score_) return;
    best_score_ = score;
    best_weight_ = weight;
    best_.clear();
    for (const std::uint32_t patch : set) {
        if (in_first_half(patch)) best_.push_in_room(patch);
    }
}

void Bisection::clear_levels(std::span<const std::uint32_t> set) {
    for (const std::uint32_t patch : set) marks_[patch].level = none;
    line_.clear();
}

/// Adds to the line all that hangs together with a patch, the nearest first.
void Bisection::sweep_from(std::uint32_t patch) {
    marks_[patch].level = 0;
    line_.push_in_room(patch);
    for (std::uint32_t at = line_.size() - 1; at < line_.size(); ++at) {
        const Patches::Patch& from = patches_[line_[at]];
        for (std::uint32_t arc = from.first_arc; arc < from.end_arc; ++arc) {
            const std::uint32_t to = arcs_[arc].to;
            if (marks_[to].level != none) continue;
            marks_[to].level = marks_[line_[at]].level + 1;
            line_.push_in_room(to);
        }
    }
}

/// If the set is in several pieces, takes whole pieces up to half of it.
bool Bisection::consider_pieces(std::span<const std::uint32_t> set) {
    clear_levels(set);
    best_.clear();
    best_weight_ = 0;
    for (const std::uint32_t patch : set) {
        if (marks_[patch].level != none) continue;
        const std::uint32_t start = line_.size();
        sweep_from(patch);
        if (best_.size() + line_.size() - start > set.size() / 2) continue;
        for (std::uint32_t at = start; at < line_.size(); ++at) best_.push_in_room(line_[at]);
    }
    return !best_.empty();
}

void Bisection::consider_axis(std::span<const std::uint32_t> set, std::uint32_t axis) {
    const auto along = [&](std::uint32_t patch) { return patches_[patch].square[axis]; };
    const auto key = [&](std::uint32_t patch) { return static_cast<std::uint64_t>(along(patch)) << 32 | patch; };
    const std::size_t end = set.size() * end_percent / 100;
    std::uint32_t* middle = line_.begin() + set.size() / 2;
    std::ranges::nth_element(line_, middle, {}, key);
    const std::int32_t divide = along(*middle);
    std::ranges::nth_element(line_.begin(), line_.begin() + end, middle, {}, key);
    std::ranges::nth_element(middle, line_.end() - end, line_.end(), {}, key);
    if (along(line_[0]) == along(line_.back())) return;
    consider(set, [&](std::uint32_t patch) { return along(patch) < divide; });
    consider_flow();
}

/// Dinic's algorithm, from one end of the line to the other.
void Bisection::consider_flow() {
    const std::span<const std::uint32_t> line = line_;
    const std::size_t end = std::max<std::size_t>(line.size() * end_percent / 100, 1);
    for (std::size_t at = 0; at < line.size(); ++at) {
        const Patches::Patch& patch = patches_[line[at]];
        marks_[line[at]].sink = at >= line.size() - end;
        for (std::uint32_t arc = patch.first_arc; arc < patch.end_arc; ++arc) spare_[arc] = arcs_[arc].weight;
    }
    std::uint64_t steps = 0;
    while (find_levels(line.first(end))) {
        steps += line.size();
        for (const std::uint32_t patch : queue_) {
            if (marks_[patch].sink) steps += drain_into(patch);
            if (steps <= flow_steps * line.size()) continue;
            for (std::size_t at = 0; at < line.size(); ++at) marks_[line[at]].first_half = at < line.size() / 2;
            return consider(line, [&](std::uint32_t other) { return marks_[other].first_half; });
        }
    }
    consider(line, [&](std::uint32_t patch) { return marks_[patch].level != none; });
}

/// Returns whether any more can flow.
bool Bisection::find_levels(std::span<const std::uint32_t> sources) {
    for (const std::uint32_t patch : line_) marks_[patch].level = none;
    queue_.clear();
    for (const std::uint32_t patch : sources) {
        marks_[patch].level = 0;
        queue_.push_in_room(patch);
    }
    bool reached = false;
    for (std::uint32_t at = 0; at < queue_.size(); ++at) {
        const Patches::Patch patch = patches_[queue_[at]];
        Mark& mark = marks_[queue_[at]];
        mark.arc = patch.first_arc;
        reached |= mark.sink;
        if (mark.sink) continue;
        for (std::uint32_t arc = patch.first_arc; arc < patch.end_arc; ++arc) {
            const std::uint32_t to = arcs_[arc].to;
            if (marks_[to].level != none || spare_[arc] == 0) continue;
            marks_[to].level = mark.level + 1;
            queue_.push_in_room(to);
        }
    }
    return reached;
}

/// Walks down the levels from a sink, and fills each way that it finds. Returns the steps that it took.
std::uint64_t Bisection::drain_into(std::uint32_t sink) {
    std::uint64_t steps = 0;
    path_.clear();
    for (;; ++steps) {
        const std::uint32_t patch = path_.empty() ? sink : arcs_[path_.back()].to;
        Mark& mark = marks_[patch];
        if (mark.level == 0) {
            std::uint32_t flow = none;
            for (const std::uint32_t arc : path_) flow = std::min(flow, spare_[arcs_[arc].reverse]);
            for (const std::uint32_t arc : path_) {
                spare_[arcs_[arc].reverse] -= flow;
                spare_[arc] += flow;
            }
            path_.clear();
            continue;
        }
        const auto leads_down = [&](const Patches::Arc& arc) {
            return marks_[arc.to].level == mark.level - 1 && spare_[arc.reverse] != 0;
        };
        while (mark.arc < patches_[patch].end_arc && !leads_down(arcs_[mark.arc])) ++mark.arc;
        if (mark.arc < patches_[patch].end_arc) {
            path_.push_in_room(mark.arc);
            continue;
        }
        mark.level = none;
        if (path_.empty()) return steps;
        path_.pop();
    }
}

} // namespace brigade::detail
