#include "routing/planning/bisection.hpp"

namespace brigade::detail {
namespace {

/// A cut leaves each end of a line whole, and an end is this part of it.
constexpr std::uint32_t ends_in_a_line = 4;
/// A flow that takes more steps than this for each patch is given up.
constexpr std::uint64_t most_flow_steps = 256;

/// Lower is better. Evenness is the product of the halves' shares, in 65,536ths.
std::uint64_t score_of(std::uint64_t weight, std::uint64_t evenness) {
    return ((weight + Patches::node_weight) << 24) / (evenness + 1);
}

} // namespace

bool Bisection::reserve() {
    const std::uint32_t count = patches_.size();
    return marks_.extend(count, {}) && spare_.resize(arcs_.size()) && line_.reserve(count) &&
           queue_.reserve(count + 1) && path_.reserve(count) && best_.reserve(count);
}

Bisection::Cut Bisection::cut(std::span<std::uint32_t> set) {
    best_score_ = largest_u64;
    if (!consider_pieces(set)) {
        // The sweep ended at an outlying patch, from which another lines them up whatever their positions.
        const std::uint32_t outlying = line_.back();
        for (std::uint32_t axis = 0; axis < 2; ++axis) consider_axis(set, axis);
        // A cut that is wider than the whole would be as a square shows that the line was a poor one.
        const auto poor = [&] {
            const std::uint64_t width = best_weight_ / Patches::node_weight;
            return best_.empty() || width * width > 32 * set.size();
        };
        if (poor()) {
            clear_levels(set);
            sweep_from(outlying);
            const std::uint32_t middle = marks_[line_[set.size() / 2]].level;
            consider(set, [&](std::uint32_t patch) { return marks_[patch].level < middle; });
            consider_flow();
        }
        // A tree fans out from any patch.
        if (poor()) {
            clear_levels(set);
            line_up_depth_first(outlying);
            consider_flow();
        }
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
    const std::uint64_t score = score_of(weight, evenness);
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

void Bisection::line_up_depth_first(std::uint32_t first) {
    path_.clear();
    path_.push_in_room(first);
    marks_[first].level = 0;
    while (!path_.empty()) {
        line_.push_in_room(path_.pop());
        const Patches::Patch& from = patches_[line_.back()];
        for (std::uint32_t arc = from.first_arc; arc < from.end_arc; ++arc) {
            if (std::exchange(marks_[arcs_[arc].to].level, 0) == none) path_.push_in_room(arcs_[arc].to);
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
    const std::size_t end = set.size() / ends_in_a_line;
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
    const std::uint32_t sources = begin_flow();
    while (find_levels(sources)) {
        flow_steps_ += queue_.size();
        for (const std::uint32_t patch : queue_) {
            if (marks_[patch].sink) drain_into(patch);
            if (flow_steps_ <= most_flow_steps * line.size()) continue;
            for (std::size_t at = 0; at < line.size(); ++at) marks_[line[at]].first_half = at < line.size() / 2;
            consider(line, [&](std::uint32_t other) { return marks_[other].first_half; });
            return;
        }
        // No cut is lighter than a flow, nor more even than two equal halves.
        if (score_of(flow_, 1 << 14) >= best_score_) return;
    }
    consider(line, [&](std::uint32_t patch) { return marks_[patch].level != none; });
}

/// Queues the sources that have any other neighbour, and returns how many those are.
std::uint32_t Bisection::begin_flow() {
    const std::uint32_t end = std::max<std::uint32_t>(line_.size() / ends_in_a_line, 1);
    for (std::uint32_t at = 0; at < line_.size(); ++at) {
        marks_[line_[at]].level = at < end ? 0 : none;
        marks_[line_[at]].sink = at >= line_.size() - end;
    }
    queue_.clear();
    for (const std::uint32_t index : line_) {
        const Patches::Patch& patch = patches_[index];
        std::uint32_t highest_level = 0;
        for (std::uint32_t arc = patch.first_arc; arc < patch.end_arc; ++arc) {
            spare_[arc] = arcs_[arc].weight;
            highest_level |= marks_[arcs_[arc].to].level;
        }
        if (marks_[index].level == 0 && highest_level != 0) queue_.push_in_room(index);
    }
    flow_ = flow_steps_ = 0;
    return queue_.size();
}

/// Returns whether any more can flow.
bool Bisection::find_levels(std::uint32_t sources) {
    while (queue_.size() > sources) marks_[queue_.pop()].level = none;
    std::uint32_t *queue = queue_.begin(), queued = sources;
    bool reached = false;
    for (std::uint32_t at = 0; at < queued; ++at) {
        const Patches::Patch patch = patches_[queue[at]];
        Mark& mark = marks_[queue[at]];
        mark.arc = patch.first_arc;
        reached |= mark.sink;
        const std::uint32_t next_level = mark.level + 1, end_arc = mark.sink ? 0 : patch.end_arc;
        // Without branches, which could not be foreseen.
        for (std::uint32_t arc = patch.first_arc; arc < end_arc; ++arc) {
            const std::uint32_t to = arcs_[arc].to, before = marks_[to].level;
            const std::uint32_t level = std::min(before, next_level | (0U - (spare_[arc] == 0)));
            marks_[to].level = level;
            queue[queued] = to;
            queued += level != before;
        }
    }
    queue_.set_size(queued);
    return reached;
}

/// Walks down the levels from a sink, and fills each way that it finds.
void Bisection::drain_into(std::uint32_t sink) {
    path_.clear();
    for (;; ++flow_steps_) {
        const std::uint32_t patch = path_.empty() ? sink : arcs_[path_.back()].to;
        Mark& mark = marks_[patch];
        if (mark.level == 0) {
            std::uint32_t flow = none;
            for (const std::uint32_t arc : path_) flow = std::min(flow, spare_[arcs_[arc].reverse]);
            for (const std::uint32_t arc : path_) {
                spare_[arcs_[arc].reverse] -= flow;
                spare_[arc] += flow;
            }
            flow_ += flow;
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
        if (path_.empty()) return;
        path_.pop();
    }
}

} // namespace brigade::detail
