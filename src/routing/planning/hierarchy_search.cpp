#include "routing/planning/hierarchy_search.hpp"

namespace brigade::detail {
namespace {

BRIGADE_INLINE inline Lanes lanes_or_endless(const std::uint32_t* distances, std::uint32_t first) {
    return distances != nullptr ? Lanes(distances + first) : Lanes(endless);
}

} // namespace

bool HierarchySearch::measure(const Graph& graph, const Hierarchy& hierarchy, std::uint32_t from, std::uint32_t to) {
    graph_ = &graph;
    hierarchy_ = &hierarchy;
    distance_ = endless;
    if (hierarchy.home_of(from) == none || hierarchy.home_of(to) == none) return true;
    if (!start_.begin(graph, hierarchy, from, false) || !goal_.begin(graph, hierarchy, to, true)) return false;
    for (;;) {
        if (start_.region() == goal_.region()) {
            meet();
            // No route that touches the border of this region can be as quick.
            if (start_.nearest_border() + goal_.nearest_border() > distance_ || start_.depth() == 0) return true;
        }
        if (!(start_.depth() > goal_.depth() ? start_ : goal_).ascend(hierarchy)) return false;
    }
}

void HierarchySearch::meet() {
    const Region& region = hierarchy_->regions[start_.region()];
    const std::uint32_t *gone = start_.distances_at(region.depth), *left = goal_.distances_at(region.depth);
    const std::uint32_t count = region.is_leaf() ? region.front() : region.inner;
    for (std::uint32_t node = 0; node < count; ++node) distance_ = std::min(distance_, gone[node] + left[node]);
}

bool HierarchySearch::walk(Array<Hop>& hops) {
    while (!opened_.empty()) openings_[opened_.pop()] = {};
    waypoints_.clear();
    hops.clear();
    const std::uint32_t regions = hierarchy_->regions.size();
    if (!openings_.extend(regions, {}) || !opened_.make_room(regions) || !set_out()) return false;
    while (hops.make_room(leaf_limit)) {
        cross(hops);
        if (here_.left == 0) return true;
        passages_[best_].first_link = none;
        if (!look_around(here_.home, here_.place_at_home)) break;
    }
    return false;
}

/// Opens the regions around the start, and chooses the first passage.
bool HierarchySearch::set_out() {
    here_.left = distance_;
    passages_[best_].first_link = none;
    for (std::uint32_t depth = start_.depth(); depth <= start_.home_depth(); ++depth) {
        const std::uint32_t index = start_.region_at(depth);
        std::uint32_t side = none;
        if (depth != start_.depth()) side = hierarchy_->regions[start_.region_at(depth - 1)].halves[1] == index ? 1 : 0;
        if (!open(index, side)) return false;
    }
    const std::uint32_t home = start_.region_at(start_.home_depth());
    if (!hierarchy_->regions[home].is_leaf()) return look_around(home, start_.place());
    const std::uint32_t* distances = start_.distances_at(start_.home_depth());
    consider(home, start_.place(), [&](std::uint32_t place) { return distances[place]; });
    return true;
}

/// Takes over the waypoints of its parent, of which it is this half; the topmost region has the side `none`.
bool HierarchySearch::open(std::uint32_t index, std::uint32_t side) {
    const Region& region = hierarchy_->regions[index];
    if (!waypoints_.make_room(region.front() + 1)) return false;

    for (const std::uint32_t half : region.halves)
        prefetch(hierarchy_->regions.begin() + (region.is_leaf() ? index : half));
    Opening opening{waypoints_.size(), waypoints_.size(), goal_.passed(index, region.depth) ? 0 : endless};
    if (side != none) {
        const auto* places = hierarchy_->fork_tables(hierarchy_->regions[region.parent]).places;
        const std::uint32_t first_border = region.is_leaf() ? 0 : region.inner, left = here_.left;
        Waypoint* taken = waypoints_.begin();
        for (const Waypoint& waypoint : waypoints_of(openings_[region.parent])) {
            const std::uint32_t place = places[waypoint.place][side];
            const bool ahead = (place != no_place) & (waypoint.left <= left);
            taken[opening.end] = waypoint;
            taken[opening.end].place = static_cast<std::uint16_t>(first_border + place);
            opening.end += ahead ? 1 : 0;
        }
        waypoints_.set_size(opening.end);
        for (const Waypoint& waypoint : waypoints_of(opening))
            opening.least_left = std::min(opening.least_left, waypoint.left);
    }
    if (!region.is_leaf() && opening.least_left < here_.left) add_inner_waypoints(index, opening);
    if (opening.least_left < here_.left) prefetch_below(region, opening);
    opening.end = waypoints_.size();
    openings_[index] = opening;
    opened_.push_in_room(index);
    return true;
}

/// A search mostly waits for memory, so it asks early for what it will read next.
void HierarchySearch::prefetch_below(const Region& region, const Opening& opening) const {
    if (!region.is_leaf()) {
        for (const std::uint32_t half : region.halves) hierarchy_->prefetch_block(hierarchy_->regions[half]);
        return;
    }
    const LeafTables tables = hierarchy_->leaf_tables(region);
    prefetch_bytes(tables.nodes, region.number_bytes());
    prefetch_bytes(tables.ends, sizeof(LeafEnds) * region.links);
    for (const Waypoint& waypoint : waypoints_of(opening))
        prefetch(tables.steps + std::size_t{waypoint.place} * region.front());
}

void HierarchySearch::prefetch_spokes(const Region& fork, std::span<const Waypoint> border) const {
    const std::size_t row_bytes = std::size_t{fork.inner} * (fork.wide_spokes ? 4 : 2);
    if (row_bytes <= cache_line / 2) return;
    const std::byte* rows = hierarchy_->fork_tables(fork).inward;
    for (const Waypoint& waypoint : border)
        prefetch_bytes(rows + waypoint.place * row_bytes, row_bytes + cache_line / 2);
}

/// An inner node is a waypoint if its distances from the start and to the goal add up to the whole.
void HierarchySearch::add_inner_waypoints(std::uint32_t index, const Opening& opening) {
    const Region& fork = hierarchy_->regions[index];
    const ForkTables tables = hierarchy_->fork_tables(fork);
    const std::span<const Waypoint> border = waypoints_of(opening);
    const std::uint32_t* from_start = start_.distances_in(index, fork.depth);
    const std::uint32_t* to_goal = goal_.distances_in(index, fork.depth);
    const std::uint32_t inner = fork.inner, whole = distance_;
    prefetch_spokes(fork, border);
    with_width(fork.wide_spokes, tables.inward, [&]<class Kept>(const Kept* inward) {
        const auto* outward = reinterpret_cast<const Kept*>(tables.outward);
        vectorised([&]() BRIGADE_INLINE {
            Waypoint* next = waypoints_.end();
            const Lanes unit(fork.unit);
            for (std::uint32_t first = 0; first < inner; first += lane_count) {
                Lanes gone = lanes_or_endless(from_start, first), left = lanes_or_endless(to_goal, first);
                for (const Waypoint& waypoint : border) {
                    const std::size_t at = std::size_t{waypoint.place} * inner + first;
                    const Lanes spokes(inward + at, unit);
                    gone.relax(Lanes(whole - waypoint.left), spokes);
                    left.relax(Lanes(waypoint.left), inward == outward ? spokes : Lanes(outward + at, unit));
                }
                std::array<std::uint32_t, lane_count> gones, lefts;
                gone.store(gones.data());
                left.store(lefts.data());
                for (std::uint32_t lane = 0; lane < std::min(lane_count, inner - first); ++lane) {
                    const auto place = static_cast<std::uint16_t>(first + lane);
                    *next = {lefts[lane], index, place, place};
                    next += gones[lane] + lefts[lane] == whole;
                }
            }
            waypoints_.set_size(next - waypoints_.begin());
        });
    });
}

/// Considers each leaf under an open fork that has the node where the walk stands.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than `depth_limit`
bool HierarchySearch::look_around(std::uint32_t index, std::uint32_t place) {
    const Region& fork = hierarchy_->regions[index];
    const std::array<std::uint16_t, 2> places = hierarchy_->fork_tables(fork).places[place];
    for (std::uint32_t side = 0; side < 2; ++side) {
        const std::uint32_t half = fork.halves[side], below = places[side];
        if (below == no_place) continue;
        if (openings_[half].first == none && !open(half, side)) return false;
        if (openings_[half].least_left >= here_.left) continue;
        const Region& region = hierarchy_->regions[half];
        if (!region.is_leaf()) {
            if (!look_around(half, region.inner + below)) return false;
            continue;
        }
        with_width(region.wide_crossings, hierarchy_->leaf_tables(region).crossings, [&](const auto* crossings) {
            consider(half, below,
                     [&](std::uint32_t to) { return widened(crossings[region.crossing(below, to)], region.unit); });
        });
    }
    return true;
}

template <class DistanceTo>
void HierarchySearch::consider(std::uint32_t index, std::uint32_t place, DistanceTo distance_to) {
    const Region& leaf = hierarchy_->regions[index];
    const LeafTables tables = hierarchy_->leaf_tables(leaf);
    Passage& passage = passages_[1 - best_];
    const std::size_t nodes = leaf.front();
    const std::uint32_t left = here_.left;
    std::uint32_t count = 0;
    for (const Waypoint& waypoint : waypoints_of(openings_[index])) {
        passage.ways[count] = tables.steps + waypoint.place * nodes;
        count += (waypoint.left < left ? 1 : 0) & (distance_to(waypoint.place) + waypoint.left == left ? 1 : 0);
    }
    if (goal_.passed(index, leaf.depth) && goal_.distances_at(leaf.depth)[place] == here_.left) {
        passage.ways[count++] = goal_.steps();
    }
    if (count == 0) return;

    std::uint8_t lowest = passage.ways[0][place];
    for (std::uint32_t way = 1; way < count; ++way) lowest = std::min(lowest, passage.ways[way][place]);
    if (tables.links[lowest] >= passages_[best_].first_link) return;
    passage.leaf = index;
    passage.place = place;
    passage.first_link = tables.links[lowest];
    passage.count = count;
    best_ = 1 - best_;
}

/// Follows the best passage to the next border node, or to the goal. A way that does not take the lowest step of them
/// all cannot be quickest after it, or that would have been its own step.
void HierarchySearch::cross(Array<Hop>& hops) {
    Passage& passage = passages_[best_];
    const Region& leaf = hierarchy_->regions[passage.leaf];
    const LeafTables tables = hierarchy_->leaf_tables(leaf);
    const std::uint32_t goal = goal_.passed(passage.leaf, leaf.depth) ? goal_.place() : none, border = leaf.border;
    std::size_t place = passage.place;
    const Graph& graph = *graph_;
    Hop* hop = hops.end();
    const auto go_on = [&](std::size_t step) {
        place = place ^ tables.ends[step][0] ^ tables.ends[step][1];
        graph.prefetch_link(tables.links[step]); // Whoever asked for the route will read it.
        *hop++ = {tables.links[step], tables.nodes[place]};
        return place >= border && place != goal;
    };
    bool inside = true;
    for (std::uint32_t count = passage.count; inside && count > 1;) {
        std::uint8_t step = passage.ways[0][place];
        for (std::uint32_t way = 1; way < count; ++way) step = std::min(step, passage.ways[way][place]);
        const std::uint32_t before = std::exchange(count, 0);
        for (std::uint32_t way = 0; way < before; ++way) {
            const std::uint8_t* steps = passage.ways[count] = passage.ways[way];
            count += steps[place] == step ? 1 : 0;
        }
        inside = go_on(step);
    }
    for (const std::uint8_t* steps = passage.ways[0]; inside;) inside = go_on(steps[place]);
    hops.set_size(hop - hops.begin());
    here_ =
        place == goal ? Waypoint{} : *std::ranges::find(waypoints_of(openings_[passage.leaf]), place, &Waypoint::place);
}

} // namespace brigade::detail
